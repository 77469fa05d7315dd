/* Pencilmark: solves, checks, explains, rates and generates Sudoku, Skyscrapers and Hitori.
 *
 * A request and its response are JSON in UTF-8, as docs/requests.md describes. Any function may be
 * called from any thread, and any pointer may be NULL. */
#ifndef PENCILMARK_H
#define PENCILMARK_H

#ifdef __cplusplus
extern "C" {
#endif

/* A switch that stops requests from another thread. */
typedef struct PencilmarkCancel PencilmarkCancel;

/* Answers a request on the calling thread. A request that is refused gets {"error":"..."}.
 * The response is never NULL. Do not change it, and free it with pencilmark_free. */
char *pencilmark_ask(const char *request, const PencilmarkCancel *cancel);

/* Frees a response. */
void pencilmark_free(char *response);

/* A handle that has not been cancelled. Free it with pencilmark_cancel_free. */
PencilmarkCancel *pencilmark_cancel_new(void);

/* Stops every request that was or will be given this handle. A search that is cut short gets the
 * status "unknown". */
void pencilmark_cancel(const PencilmarkCancel *cancel);

/* Frees a handle, once every call that was given it has returned. */
void pencilmark_cancel_free(PencilmarkCancel *cancel);

/* The version of the library, such as "0.1.0". Do not free it. */
const char *pencilmark_version(void);

#ifdef __cplusplus
}
#endif

#endif
