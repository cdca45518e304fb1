#include "fonts.h"

#include "base/error.h"
#include "base/label.h"
#include "base/terminal.h"
#include "process/cores.h"
#include "process/process.h"
#include "utf8.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* fontconfig finds gnuplot's fonts. If it cannot be asked, the character is drawn. */
static bool has_font(uint32_t code) {
    Label pattern = label(":charset=%x", (unsigned)code);
    char *command[] = {"fc-list", "--quiet", pattern.text, NULL};
    Launch launch = {.command = command, .limits = {.seconds = 60, .core = ANY_CORE}};
    Outcome outcome;
    if (!process_run(launch, &(Text){0}, &outcome, &(Error){""})) return true;
    bool is_missing = outcome.ending.cause == ENDED_BY_EXIT && outcome.ending.code == 1;
    outcome_free(&outcome);
    return !is_missing;
}

void replace_missing_characters(Text *script) {
    static Label drawable;
    static bool has_warned;
    for (size_t at = 0; at < script->size; at++) {
        Character character = utf8_decode(script->bytes + at, script->size - at);
        if (character.size == 1) continue;
        Label text = label("%.*s", (int)character.size, script->bytes + at);
        if (strstr(drawable.text, text.text)) continue;
        if (has_font(character.code)) {
            drawable = label("%s%s", drawable.text, text.text);
            continue;
        }
        if (!has_warned)
            note("no font has %s, so the PNG charts show a ? for it: install a font such as Noto "
                 "Sans, or use --name",
                 text.text);
        has_warned = true;
        text_replace(script, text.text, "?");
    }
}
