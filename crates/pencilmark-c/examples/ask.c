/* Solves a puzzle, makes a mistake in a request, and cancels a count that would never end. */
#define _POSIX_C_SOURCE 200809L

#include <pthread.h>
#include <stdio.h>
#include <time.h>

#include "pencilmark.h"

static void ask(const char *request, const PencilmarkCancel *cancel) {
    char *response = pencilmark_ask(request, cancel);
    puts(response);
    pencilmark_free(response);
}

static void *cancel_soon(void *cancel) {
    const struct timespec tenth = {.tv_nsec = 100000000};
    nanosleep(&tenth, NULL);
    pencilmark_cancel(cancel);
    return NULL;
}

int main(void) {
    printf("Pencilmark %s\n", pencilmark_version());
    ask("{\"verb\":\"solve\",\"puzzle\":\".1.....23.....3.\"}", NULL);
    ask("{\"verb\":\"count\",\"puzzle\":\".1.....23.....3.\",\"limt\":5}", NULL);

    PencilmarkCancel *cancel = pencilmark_cancel_new();
    pthread_t thread;
    if (pthread_create(&thread, NULL, cancel_soon, cancel) != 0) {
        return 1;
    }
    ask("{\"verb\":\"count\",\"limit\":0,\"puzzle\":\"123456789"
        "........................................................................\"}",
        cancel);
    pthread_join(thread, NULL);
    pencilmark_cancel_free(cancel);
    return 0;
}
