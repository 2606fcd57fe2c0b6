; What TypeScript adds to javascript/shared.scm.

(type_identifier) @name
(non_null_expression) @group
(public_field_definition name: (_) @its.target value: (_) @its.value) @assignment @binding
(required_parameter pattern: (_) @its.target) @declarator
(required_parameter value: (_) @its.value) @assignment
(optional_parameter pattern: (_) @its.target) @optional
[
  (abstract_class_declaration name: (_) @its.name body: (_) @its.body)
  (interface_declaration name: (_) @its.name body: (_) @its.body)
  (enum_declaration name: (_) @its.name body: (_) @its.body)
] @class
(internal_module name: (_) @its.name body: (_) @its.body) @module
