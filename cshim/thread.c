// The thread-local pointer to a thread's state, and the routines that only read one field of it.
#include "thread.h"

DEFINE_SELF;

HIDDEN word weft_new_root(void);

HIDDEN void weft_set_self(struct weft_thread *self) { weft_self = self; }

HIDDEN struct weft_thread *weft_get_self(void) { return weft_self; }

struct weft_thread *weft_first_use(void) { return (struct weft_thread *)weft_new_root(); }

//weft:export omp_get_thread_num __kmpc_bound_thread_num
int omp_get_thread_num(void) { return weft_current()->thread_num; }

//weft:export omp_get_num_threads __kmpc_bound_num_threads
int omp_get_num_threads(void) { return weft_current()->team_size; }

//weft:export __kmpc_global_thread_num
int __kmpc_global_thread_num(void) { return weft_current()->global_num; }
