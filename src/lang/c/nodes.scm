; C, and all of it that C++ has too. src/syntax/tree/captures.rs says what each capture means.

(comment) @comment
[(identifier) (field_identifier)] @name.variable
(type_identifier) @name
(number_literal) @number
[(true) (false)] @boolean
(string_literal) @string
(initializer_list) @tuple.braces

(parenthesized_expression) @group
(unary_expression) @unary
(binary_expression) @binary
(update_expression) @update
(pointer_expression) @pointer
(pointer_expression "&" argument: (_) @escapes)
(conditional_expression condition: (_) @its.condition) @conditional
(field_expression) @member
(subscript_expression) @index
(call_expression function: (_) @its.callee) @call
(argument_list) @arguments

(assignment_expression left: (_) @its.target right: (_) @its.value) @assignment.plain
(declaration type: (_) @its.type) @declaration
(declaration declarator: (_) @declared)
(declaration . [(type_qualifier ["const" "constexpr"]) (storage_class_specifier "static")]) @declaration.constant
(field_declaration type: (_) @its.type) @declaration.field
(field_declaration declarator: (_) @declared)
(parameter_declaration type: (_) @its.type) @declaration
(parameter_declaration declarator: (_) @its.name @declared) @it
(init_declarator declarator: (_) @its.target value: (_) @its.value @slot) @assignment @declarator
(array_declarator declarator: (_) @its.name) @declarator.array @verbatim
(array_declarator size: (_) @size)
(pointer_declarator declarator: (_) @its.name) @declarator.pointer

(compound_statement) @block @scope
(field_declaration_list) @scope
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
(for_statement update: (_) @its.step) @it
(for_statement (assignment_expression right: (_) @slot))
(goto_statement) @opaque.goto

(function_definition declarator: (_) @its.name) @function
(function_definition body: (_) @its.body) @it
(function_definition type: (_) @its.type) @it
(function_declarator declarator: (_) @its.name parameters: (_) @its.parameters) @it
(struct_specifier name: (_) @its.name body: (_) @its.body) @class

(preproc_include) @import
(preproc_function_def) @opaque
["#else" "#elif" "#endif"] @branch_end
((preproc_if condition: (_) @its.condition) @disabled (#eq? @its.condition "0"))
(preproc_if alternative: (_) @its.alternative) @it
[(preproc_if condition: (_) @verbatim) (preproc_elif condition: (_) @verbatim)]
[(parameter_list) (sizeof_expression)] @verbatim
[
  (function_definition (type_qualifier "constexpr"))
  (declaration (type_qualifier "constexpr"))
  (field_declaration (type_qualifier "constexpr"))
] @verbatim
