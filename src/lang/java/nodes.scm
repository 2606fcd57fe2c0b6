; src/syntax/tree/captures.rs says what each capture means.

[(line_comment) (block_comment)] @comment
(identifier) @name.variable
(type_identifier) @name
(decimal_integer_literal) @number
[(true) (false)] @boolean
(string_literal) @string
(array_initializer) @tuple.braces

(parenthesized_expression) @group
(unary_expression) @unary
(binary_expression) @binary
(update_expression) @update
(ternary_expression condition: (_) @its.condition) @conditional
(field_access) @member
(array_access) @index
(method_invocation name: (_) @its.callee) @call
(method_invocation object: (_) @its.receiver) @it
(argument_list) @arguments
(dimensions_expr (_) @size)

(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment.plain
(local_variable_declaration type: (_) @its.type) @declaration.checked
(field_declaration type: (_) @its.type) @declaration.field
[(local_variable_declaration declarator: (_) @declared) (field_declaration declarator: (_) @declared)]
(variable_declarator name: (_) @its.target) @declarator
(variable_declarator value: (_) @its.value @slot) @assignment
(formal_parameter type: (_) @its.type name: (_) @its.name @declared) @it
(inferred_parameters (_) @declared)
[
  (variable_declarator dimensions: (_) @its.dimensions)
  (formal_parameter dimensions: (_) @its.dimensions)
  (enhanced_for_statement dimensions: (_) @its.dimensions)
] @it

(block) @block @scope
(class_body) @scope
(expression_statement) @statement.expression
(return_statement) @statement.return
[(break_statement) (continue_statement)] @statement.jump
(labeled_statement) @statement.labeled
(if_statement condition: (_) @its.condition) @statement.if
(if_statement alternative: (_) @its.alternative) @it
[
  (while_statement condition: (_) @its.condition body: (_) @its.body)
  (do_statement body: (_) @its.body condition: (_) @its.condition)
] @statement.loop @scope
(for_statement body: (_) @its.body) @statement.loop.for @scope
(for_statement init: (_) @its.start) @it
(for_statement condition: (_) @its.condition) @it
(for_statement update: (_) @its.step) @it
(for_statement (assignment_expression right: (_) @slot))
(enhanced_for_statement
  type: (_) @its.type
  name: (_) @its.target @declared
  value: (_) @its.value
  body: (_) @its.body) @statement.loop @iteration @scope
(throw_statement) @placeholder

(method_declaration type: (_) @its.type name: (_) @its.name parameters: (_) @its.parameters) @function @declaration
(method_declaration body: (_) @its.body) @it
(constructor_declaration name: (_) @its.name parameters: (_) @its.parameters body: (_) @its.body) @function.untyped
(lambda_expression parameters: (_) @its.parameters body: (_) @its.body) @function.lambda @unframed
[
  (class_declaration name: (_) @its.name body: (_) @its.body)
  (interface_declaration name: (_) @its.name body: (_) @its.body)
  (enum_declaration name: (_) @its.name body: (_) @its.body)
  (record_declaration name: (_) @its.name body: (_) @its.body)
] @class
(object_creation_expression) @unlisted

[(import_declaration) (annotation) (marker_annotation)] @import
[(superclass) (super_interfaces)] @import.base
((marker_annotation) @override (#eq? @override "@Override"))

(formal_parameters) @verbatim
