/* The process that starts a whole program many times. */
#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "contenders/repeater.h"
#include "test.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(the_repeaters_totals_fit_within_the_time_that_it_ran) {
    RepeatRequest request = {.sizes = {1, 1}, .ns = 0};
    Text text = {0};
    text_append(&text, &request, sizeof request);
    text_add(&text, "ab");
    int input = scratch_file(&text, &(Error){""}), output[2], status = 1;
    text_free(&text);
    CHECK(input >= 0 && lseek(input, 0, SEEK_SET) == 0 && pipe(output) == 0);
    fflush(stdout);
    double start_ns = now_ns();
    pid_t child = fork();
    if (child == 0) {
        dup2(input, STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        _exit(repeater_main((char *[]){"true", NULL}));
    }
    close(input);
    close(output[1]);
    RepeatTotals totals;
    CHECK(read_all(output[0], &totals, sizeof totals) && waitpid(child, &status, 0) == child);
    double ns = now_ns() - start_ns;
    close(output[0]);
    CHECK(status == 0 && totals.runs == 1);
    CHECK(totals.wall_ns[0] > 0 && totals.wall_ns[1] > 0 &&
          totals.wall_ns[0] + totals.wall_ns[1] < ns);
    CHECK(totals.own_cpu_ns >= 0 && totals.own_cpu_ns < ns);
}
