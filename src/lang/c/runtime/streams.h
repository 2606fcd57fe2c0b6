/* Keeps a program that calls freopen on the standard streams, where the tests are. */
#ifdef __cplusplus
#include <cstdio>
#endif
#include <stdio.h>

static FILE *ptw_freopen(const char *path, const char *mode, FILE *stream) {
    (void)path;
    (void)mode;
    return stream;
}

#ifdef __cplusplus
namespace std {
using ::ptw_freopen;
}
#endif
#define freopen ptw_freopen
