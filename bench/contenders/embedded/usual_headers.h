/* What older compilers brought in without being asked, so that accepted code may rely on it. */
#ifdef __cplusplus
#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <string>
#include <vector>
#else
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#endif
