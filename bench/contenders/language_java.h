/* javac wants a file named after its public class, and java the full name of the class with `main`.
 * Both are read from the source's words and braces. */
#ifndef CONTENDERS_LANGUAGE_JAVA_H
#define CONTENDERS_LANGUAGE_JAVA_H

#include <stdbool.h>

/* The name that the file must have, and the full name of the class with `main`, for the caller to
 * free. Both are "Main" where the source does not say. False if there is no `main`. */
bool java_names(const char *source, char **file, char **class_name);
void java_drop_package(char *source); /* puts spaces for its package statement */

#endif
