; src/syntax/tree/captures.rs says what each capture means.

(comment) @comment
(identifier) @name.variable
[(integer) (float)] @number
[(true) (false)] @boolean
(string) @string @object @verbatim
(list) @list @object
(dictionary) @object
(tuple) @tuple @object
(expression_list) @tuple
(list_comprehension body: (_) @repeated) @list @scope
(set_comprehension body: (_) @repeated) @scope
(generator_expression body: (_) @repeated) @generator @scope
(dictionary_comprehension) @scope

(parenthesized_expression) @group
[(unary_operator) (not_operator)] @unary
[(binary_operator) (boolean_operator) (comparison_operator)] @binary
(conditional_expression "if" . (_) @its.condition) @conditional
(if_clause (_) @its.condition) @it
(attribute) @member
(subscript) @index
(slice) @slice
(call function: (_) @its.callee) @call
(argument_list) @arguments
[(list_splat) (dictionary_splat)] @spread
(keyword_argument value: (_) @its.value) @keyword_argument

(assignment left: (_) @its.target @declared) @assignment.plain @binding
(assignment right: (_) @its.value) @it
(assignment type: (_) @its.type) @it
(augmented_assignment left: (_) @its.target right: (_) @its.value) @assignment.plain
(named_expression name: (_) @its.target value: (_) @its.value) @assignment
(for_in_clause left: (_) @its.target @declared right: (_) @its.value) @iteration
[(pattern_list) (tuple_pattern) (list_pattern)] @pattern

[(parameters (_) @declared) (lambda_parameters (_) @declared)]
(typed_parameter (identifier) @its.name) @declarator
[
  (default_parameter name: (_) @its.target value: (_) @its.value)
  (typed_default_parameter name: (_) @its.target value: (_) @its.value)
] @assignment @declarator
[(list_splat_pattern) (dictionary_splat_pattern) (keyword_separator) (positional_separator)] @optional

(block) @block
(expression_statement) @statement.expression
(return_statement) @statement.return
[(break_statement) (continue_statement)] @statement.jump
(if_statement condition: (_) @its.condition) @statement.if
(if_statement alternative: (_) @its.alternative) @it
(elif_clause condition: (_) @its.condition) @elif
(while_statement condition: (_) @its.condition body: (_) @its.body) @statement.loop
(for_statement
  left: (_) @its.target @declared
  right: (_) @its.value @slot
  body: (_) @its.body) @statement.loop.for @iteration
[(global_statement) (nonlocal_statement)] @outer
[(pass_statement) (raise_statement)] @placeholder
(expression_statement . [(string) (ellipsis)] .) @placeholder
[(yield) (await)] @pause

(function_definition name: (_) @its.name parameters: (_) @its.parameters body: (_) @its.body) @function
(lambda body: (_) @its.body @repeated) @function.lambda @unframed
(lambda parameters: (_) @its.parameters) @it
(class_definition name: (_) @its.name body: (_) @its.body) @class
(decorated_definition) @wrapper

[(decorator) (delete_statement) (parameters) (type)] @verbatim
