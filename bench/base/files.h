/* Files and folders, with errors that name them. */
#ifndef FILES_H
#define FILES_H

#include "error.h"
#include "text.h"

#include <stdbool.h>
#include <stddef.h>

/* A path as a value, like a Label. One that had to be cut short is too long for the system too. */
typedef struct {
    char text[4096 + 1];
} Path;

Path path_of(const char *format, ...) PRINTF_LIKE(1, 2);

bool write_all(int descriptor, const void *bytes, size_t size); /* sets errno */
bool read_all(int descriptor, void *bytes, size_t size);        /* false at an early end */
bool read_file(const char *path, Text *text, Error *error);
/* The same without a byte-order mark, and in UTF-8 if it was in UTF-16. */
bool read_text_file(const char *path, Text *text, Error *error);
/* Writes beside the file and then renames, so that a failure leaves the old one whole. */
bool write_file(const char *folder, const char *name, const Text *text, Error *error);
/* The same for a string. It makes the folder too. */
bool write_string(const char *folder, const char *name, const char *string, Error *error);
const char *temporary_root(void);           /* TMPDIR, or /tmp */
const char *name_in_path(const char *path); /* without its folders */
/* A file with no name that holds the text, or -1. */
int scratch_file(const Text *text, Error *error);
bool make_folders(const char *path, Error *error);
/* Makes the folder, or accepts one that is empty. */
bool claim_folder(const char *path, Error *error);

/* Writes the text to standard output and empties it. */
bool flush_output(Text *text, Error *error);
/* The same, but frees it, and gives the exit code: `code` if all went well. */
ExitCode finish_output(Text *text, ExitCode code, Error *error);

#endif
