/* What LeetCode puts before a C or C++ solution. */
#ifdef __cplusplus

#include <bits/stdc++.h>
using namespace std;

#ifdef PTW_NODES
struct ListNode {
    int val;
    ListNode *next;
    ListNode(int x = 0, ListNode *rest = nullptr) : val(x), next(rest) {}
};

struct TreeNode {
    int val;
    TreeNode *left, *right;
    TreeNode(int x = 0, TreeNode *l = nullptr, TreeNode *r = nullptr) : val(x), left(l), right(r) {}
};
#endif

#else

#include <assert.h>
#include <ctype.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#if __has_include(<uthash.h>)
#include <uthash.h>
#endif

#endif
