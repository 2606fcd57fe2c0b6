; What JavaScript and TypeScript have in common. src/syntax/tree/captures.rs says what each capture means.

(comment) @comment
(optional_chain) @punctuation
(identifier) @name.variable
(property_identifier) @name.property
[(shorthand_property_identifier) (private_property_identifier)] @name
(number) @number
[(true) (false)] @boolean
(string) @string @object @verbatim
(array) @list @object

(parenthesized_expression) @group
(unary_expression) @unary
(binary_expression) @binary
(update_expression) @update
(ternary_expression condition: (_) @its.condition) @conditional
(member_expression) @member
(subscript_expression) @index
(call_expression function: (_) @its.callee) @call
(new_expression constructor: (_) @its.callee) @call @object
(arguments) @arguments
(spread_element) @spread
(unary_expression "delete" argument: (_) @escapes)

(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment.plain @binding
(augmented_assignment_expression left: (_) @its.target right: (_) @its.value) @assignment.plain
(pair key: (_) @its.target value: (_) @its.value) @binding
(array_pattern) @pattern @verbatim
[(lexical_declaration) (variable_declaration)] @declaration
(variable_declarator name: (_) @its.target) @declarator @declared
(variable_declarator value: (_) @its.value @slot) @assignment @binding
(assignment_pattern left: (_) @its.target right: (_) @its.value) @assignment @declarator
(formal_parameters (_) @declared) @verbatim
(rest_pattern) @optional

(statement_block) @block @scope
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
(for_statement initializer: (_) @its.start) @it
(for_statement condition: (_) @its.condition) @it
(for_statement increment: (_) @its.step) @it
(for_statement (assignment_expression right: (_) @slot))
(for_in_statement
  left: (_) @its.target @declared
  right: (_) @its.value
  body: (_) @its.body) @statement.loop @iteration @scope
(throw_statement) @placeholder
(expression_statement . (string) .) @placeholder
["yield" "await"] @pause

[
  (function_declaration name: (_) @its.name parameters: (_) @its.parameters body: (_) @its.body)
  (generator_function_declaration name: (_) @its.name parameters: (_) @its.parameters body: (_) @its.body)
  (method_definition name: (_) @its.name parameters: (_) @its.parameters body: (_) @its.body)
] @function
(function_expression parameters: (_) @its.parameters body: (_) @its.body) @function.lambda
(function_expression name: (_) @its.name) @it
(arrow_function body: (_) @its.body @repeated) @function.lambda
(arrow_function parameters: (_) @its.parameters) @it
(arrow_function parameter: (_) @its.parameters) @it
(class_declaration name: (_) @its.name body: (_) @its.body) @class
(class) @class
(object) @module
(export_statement) @wrapper

(decorator) @verbatim
