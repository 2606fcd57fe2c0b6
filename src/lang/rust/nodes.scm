; src/syntax/tree/captures.rs says what each capture means.

[(line_comment) (block_comment)] @comment
(identifier) @name.variable
(field_identifier) @name.property
[(type_identifier) (shorthand_field_identifier)] @name
[
  (scoped_identifier name: (_) @its.name)
  (scoped_type_identifier name: (_) @its.name)
  (generic_type type: (_) @its.name)
] @it

(unary_expression) @unary
(binary_expression) @binary
(field_expression) @member
(index_expression) @index
(call_expression function: (_) @its.callee) @call
(arguments) @arguments

[
  (assignment_expression left: (_) @its.target right: (_) @its.value)
  (compound_assignment_expr left: (_) @its.target right: (_) @its.value)
  (let_declaration pattern: (_) @its.target value: (_) @its.value)
] @assignment
(parameter pattern: (_) @its.name) @it

(block) @block
(block (_expression) @tail)
(expression_statement) @statement.expression
(return_expression) @statement.return
[(break_expression) (continue_expression)] @statement.jump
(if_expression condition: (_) @its.condition) @statement.if
(while_expression condition: (_) @its.condition body: (_) @its.body) @statement.loop
(loop_expression body: (_) @its.body) @statement.loop
(for_expression pattern: (_) @its.target value: (_) @its.value body: (_) @its.body) @statement.loop @iteration

(function_item name: (_) @its.name parameters: (_) @its.parameters body: (_) @its.body) @function.implicit_return
(closure_expression parameters: (_) @its.parameters body: (_) @its.body) @function.lambda @function.implicit_return
[
  (impl_item type: (_) @its.name body: (_) @its.body)
  (struct_item name: (_) @its.name body: (_) @its.body)
  (enum_item name: (_) @its.name body: (_) @its.body)
  (trait_item name: (_) @its.name body: (_) @its.body)
] @class
(impl_item trait: (_)) @class.trait_impl
(mod_item name: (_) @its.name body: (_) @its.body) @module

[(use_declaration) (extern_crate_declaration) (mod_item !body)] @import
(macro_definition) @opaque
