; src/syntax/tree/captures.rs says what each capture means.

(comment) @comment
(identifier) @name.variable
(field_identifier) @name.property
[(type_identifier) (package_identifier)] @name
(expression_list) @tuple

(unary_expression) @unary
(binary_expression) @binary
(selector_expression) @member
(index_expression) @index
(call_expression function: (_) @its.callee) @call
(argument_list) @arguments

[
  (assignment_statement left: (_) @its.target right: (_) @its.value)
  (short_var_declaration left: (_) @its.target right: (_) @its.value)
  (var_spec name: (_) @its.target value: (_) @its.value)
] @assignment
(range_clause left: (_) @its.target right: (_) @its.value) @iteration
(parameter_declaration name: (_) @its.name @declared) @it

[(block) (statement_list)] @block
(expression_statement) @statement.expression
(return_statement) @statement.return
[(break_statement) (continue_statement)] @statement.jump
(if_statement condition: (_) @its.condition) @statement.if
(for_statement body: (_) @its.body) @statement.loop
(goto_statement) @opaque.goto

(function_declaration name: (_) @its.name parameters: (_) @its.parameters body: (_) @its.body) @function
; The judge calls no method.
(method_declaration name: (_) @its.name parameters: (_) @its.parameters body: (_) @its.body) @function @unlisted
(func_literal parameters: (_) @its.parameters body: (_) @its.body) @function.lambda

(import_spec) @import
(import_declaration (import_spec)) @import
