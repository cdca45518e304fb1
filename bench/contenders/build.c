/* Running a language's tools on the copy. */
#include "build.h"

#include "base/memory.h"
#include "build_confinement.h"
#include "build_copy.h"
#include "function_program.h"
#include "language.h"
#include "process/ending.h"
#include "process/platform.h"
#include "process/process.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Label flags_of(const Build *build) {
    const Language *language = build->language;
    const char *flags = build->kind == FILE_PROGRAM ? language->flags : language->in_process_flags;
    return build->uses_older_dialect ? label("%s -std=%s", flags, language->older_dialect)
                                     : label("%s", flags);
}

/* A linker's cause comes before the "error" with which the compiler ends. Go omits that word. */
Label compiler_error_line(const char *messages) {
    static const char *const patterns[] = {
        "((undefined reference|multiple definition|Undefined symbols) .*)",
        "^((.*: )?(fatal )?error(\\[[A-Z0-9]+])?: .*)", "^.*\\.go:[0-9]+:[0-9]+: .*"};
    int size = 0;
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        const char *line = find_pattern(messages, patterns[i], &size);
        if (line) return error_line(label("%.*s", size, line).text);
    }
    return error_line(messages);
}

static BuildStatus compile_once(Build *build, const char *arguments, const char *const *extra,
                                Error *error) {
    static const char c_family[] = "-DONLINE_JUDGE -Wreturn-type -iquote \"$home\" -I \"$dir\" "
                                   "-idirafter \"$dir/spare\"",
                      as_older[] = "-include \"$dir/usual_headers.h\"";
    const Language *language = build->language;
    Path text = path_of("%s %s %s %s %s %s", language->tool, flags_of(build).text,
                        language->is_c_family ? c_family : "",
                        build->uses_older_dialect && language->leniency ? language->leniency : "",
                        build->uses_older_dialect ? as_older : "", arguments);
    Outcome outcome;
    if (!build_run_script(build, text.text, extra, &outcome, error)) return BUILD_FAILED;
    Ending ending = outcome.ending;
    text_free(&build->messages);
    build->messages = outcome.output;
    build_name_source(build, &build->messages);
    text_free(&outcome.errors);
    if (ended_well(ending)) return BUILD_DONE;
    Label line = compiler_error_line(text_string(&build->messages));
    if (line.text[0] && (ending.cause == ENDED_BY_EXIT || ending.cause == ENDED_BY_FLOOD))
        fail(error, "%s", line.text);
    else
        fail(error, "%s: the compiler ended: %s", build->path, ending_label(ending).text);
    return ending.was_starved ? BUILD_FAILED : BUILD_COMPILE_ERROR;
}

/* If the older dialect fails as well, the errors are those of ours. */
static BuildStatus compile_in_either_dialect(Build *build, const char *arguments,
                                             const char *const *extra, Error *error) {
    const char *older = build->language->older_dialect;
    BuildStatus status = compile_once(build, arguments, extra, error);
    if (status != BUILD_COMPILE_ERROR || !older || build->uses_older_dialect) return status;
    Text first_messages = build->messages;
    Error first_error = *error;
    build->messages = (Text){0};
    build->uses_older_dialect = true;
    status = compile_once(build, arguments, extra, error);
    if (status == BUILD_COMPILE_ERROR) {
        build->uses_older_dialect = false;
        text_free(&build->messages);
        build->messages = first_messages;
        *error = first_error;
        return status;
    }
    text_free(&first_messages);
    text_printf(&build->notes,
                "It lacks an #include or needs an older standard, so it was compiled with the "
                "usual headers and -std=%s. ",
                older);
    return status;
}

BuildStatus build_with(Build *build, const char *arguments, const char *const *extra,
                       Error *error) {
    return (build->is_settled ? compile_once : compile_in_either_dialect)(build, arguments, extra,
                                                                          error);
}

/* The file is at fault only if the tool had room to write, and builds the least program. */
BuildStatus build_place_fault(const Build *build, Error *error) {
    const Language *language = build->language;
    const char *messages = build->messages.bytes ? build->messages.bytes : "";
    if (find_pattern(messages, "No space left|quota exceeded|File size limit|File too large",
                     NULL)) {
        fail(error, "the compiler needs room in %s, or another folder in TMPDIR", temporary_root());
        return BUILD_FAILED;
    }
    Build least = {0};
    Error why;
    BuildStatus status = build_open_text(&least, build->path, language->least_program, &why) &&
                                 build_confine(&least, build->hidden, &why)
                             ? compile_once(&least, language->arguments, NULL, &why)
                             : BUILD_FAILED;
    build_close(&least);
    if (status == BUILD_DONE) return BUILD_COMPILE_ERROR;
    fail(error, "cannot build %s on this machine%s: %s", language->name,
         build->confinement ? " under confinement" : "", why.text);
    return BUILD_FAILED;
}

Path build_output(const Build *build) {
    return path_of("%s/%s", build->folder, build->kind == FILE_PROGRAM ? "program" : "object");
}

static char *beside_tool(const Build *build, const char *name) {
    const char *tool = build->tool ? build->tool : "";
    return format_string("%.*s%s", (int)(name_in_path(tool) - tool), tool, name);
}

static char *run_word(const Build *build, const char *word, double mib) {
    const double least_heap_mib = 8; /* with which Java starts */
    if (strcmp(word, "$program") == 0) return copy_string(build_output(build).text);
    if (strcmp(word, "$node") == 0) return copy_string(build->tool ? build->tool : "node");
    if (strcmp(word, "$java") == 0) return beside_tool(build, "java");
    if (strcmp(word, "$heap") == 0) return format_string("-Xmx%.0fm", fmax(mib, least_heap_mib));
    return copy_string(strcmp(word, "$dir") == 0      ? build->folder
                       : strcmp(word, "$source") == 0 ? build->source
                       : strcmp(word, "$class") == 0  ? build->class_name
                                                      : word);
}

double build_set_command(Build *build, double mib) {
    const char *for_function[MOST_RUN_WORDS] = {own_program(), FUNCTION_FLAG, "$program"};
    const char *const *words = build->kind == FILE_PROGRAM ? build->language->run : for_function;
    for (size_t i = 0; i < MOST_RUN_WORDS; i++) {
        free(build->command[i]);
        build->command[i] = words[i] ? run_word(build, words[i], mib) : NULL;
    }
    return 1024 * (mib + build->language->runtime_mib);
}

void build_describe(const Build *build, Label *version, Label *flags) {
    const Language *language = build->language;
    Label text = label("printf '%%s\\n' \"%s\"; %s %s", flags_of(build).text, language->tool,
                       language->version);
    Outcome outcome;
    Error ignored;
    *version = *flags = label("%s", "");
    if (!build_run_script(build, text.text, NULL, &outcome, &ignored)) return;
    const char *first = text_string(&outcome.output), *second = strchr(first, '\n');
    *flags = label("%.*s", (int)strcspn(first, "\n"), first);
    if (second) *version = label("%.*s", (int)strcspn(second + 1, "\r\n"), second + 1);
    outcome_free(&outcome);
}
