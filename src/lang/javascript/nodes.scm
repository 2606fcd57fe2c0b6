; What JavaScript adds to shared.scm.

(field_definition property: (_) @its.target value: (_) @its.value) @assignment @binding
