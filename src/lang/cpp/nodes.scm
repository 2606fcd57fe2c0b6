; What C++ adds to c/nodes.scm.

(namespace_identifier) @name
(qualified_identifier name: (_) @its.name) @it
(qualified_identifier scope: (_) @its.qualifier) @it
[
  (template_function name: (_) @its.name)
  (template_method name: (_) @its.name)
  (template_type name: (_) @its.name)
] @it

(condition_clause) @group
(subscript_argument_list) @keys
(binary_expression ">>" right: (_) @escapes)

(structured_binding_declarator) @pattern
(reference_declarator (_) @its.name) @declarator
; `vector<int> dp(n);` reads as the declaration of a function, which in a block it hardly ever is.
(compound_statement (declaration declarator: (function_declarator) @declarator))
(init_declarator value: (argument_list (_) @slot))
(field_declaration declarator: (_) @its.target default_value: (_) @its.value) @assignment
(optional_parameter_declaration type: (_) @its.type) @declaration @optional
(optional_parameter_declaration declarator: (_) @its.name @declared) @it

(for_range_loop
  type: (_) @its.type
  declarator: (_) @its.target @declared
  right: (_) @its.value
  body: (_) @its.body) @statement.loop @iteration @scope
(throw_statement) @placeholder

(function_definition !type) @function.untyped
(lambda_expression body: (_) @its.body) @function.lambda
(lambda_expression declarator: (_ parameters: (_) @its.parameters)) @it
(class_specifier name: (_) @its.name body: (_) @its.body) @class
(namespace_definition name: (_) @its.name body: (_) @its.body) @module
(template_declaration) @wrapper
(using_declaration) @import

[(decltype) (static_assert_declaration) (template_argument_list)] @verbatim
