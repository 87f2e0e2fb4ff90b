// What the clients of the ol* API share.
#define _GNU_SOURCE
#include "check.h"
#include <string.h>
#ifdef LLVM_HEADER
#include <stdbool.h> // LLVM's header needs it, and does not include it
#include <offload/OffloadAPI.h>
#endif
#include <weft_offload.h>

// No OpenMP runtime is linked.
#undef FAIL
#define FAIL(...) (fflush(stdout), fprintf(stderr, "%s:%d: ", __FILE__, __LINE__), fprintf(stderr, __VA_ARGS__), _Exit(1))

#define OK(call)                                              \
  do {                                                        \
    ol_result_t result_ = call;                               \
    if (result_) FAIL("%s: %s\n", #call, result_->Details);   \
  } while (0)

// Expects an error with the given code, and with the given words in its details.
#define REFUSED(call, code, words)                                               \
  do {                                                                           \
    ol_result_t result_ = call;                                                  \
    if (!result_) FAIL("%s succeeded\n", #call);                                 \
    if (result_->Code != OL_ERRC_##code || !strstr(result_->Details, words))     \
      FAIL("%s: error %d: %s\n", #call, result_->Code, result_->Details);        \
  } while (0)

#define KERNEL OL_SYMBOL_KIND_KERNEL
#define GLOBAL OL_SYMBOL_KIND_GLOBAL_VARIABLE

struct image {
  char *bytes;
  size_t size;
};

static inline struct image read_image(const char *path) {
  FILE *file = fopen(path, "rb");
  EXPECT(file && fseek(file, 0, SEEK_END) == 0);
  struct image image = {malloc(ftell(file)), ftell(file)};
  rewind(file);
  EXPECT_EQ(fread(image.bytes, 1, image.size, file), image.size);
  fclose(file);
  return image;
}

// The program must not need the caller's copy of the image.
static inline ol_program_handle_t load(ol_device_handle_t device, const char *path) {
  struct image image = read_image(path);
  ol_program_handle_t program;
  OK(olCreateProgram(device, image.bytes, image.size, &program));
  explicit_bzero(image.bytes, image.size);
  free(image.bytes);
  return program;
}

static inline bool keep_device(ol_device_handle_t device, void *last) {
  *(ol_device_handle_t *)last = device;
  return true;
}

static inline ol_device_handle_t start(void) {
  ol_device_handle_t device = NULL;
  OK(olInit());
  OK(olIterateDevices(keep_device, &device));
  return device;
}

struct listing {
  ol_program_handle_t program;
  ol_symbol_kind_t kind;
  bool print;
  int visited, stop_after;
};

// Calls back into the API, to check that the handle is the one that the symbol's name leads to.
static inline bool visit(ol_symbol_handle_t symbol, void *data) {
  struct listing *listing = data;
  char name[64];
  size_t size;
  ol_symbol_handle_t by_name;
  ol_symbol_kind_t kind;
  OK(olGetSymbolInfoSize(symbol, OL_SYMBOL_INFO_NAME, &size));
  OK(olGetSymbolInfo(symbol, OL_SYMBOL_INFO_NAME, size, name));
  OK(olGetSymbolInfo(symbol, OL_SYMBOL_INFO_KIND, sizeof kind, &kind));
  OK(olGetSymbol(listing->program, name, kind, &by_name));
  EXPECT(size == strlen(name) + 1 && kind == listing->kind && by_name == symbol);
  if (listing->print) printf("%s %s\n", kind == KERNEL ? "kernel" : "global", name);
  return ++listing->visited != listing->stop_after;
}

static inline int list(struct listing listing) {
  OK(olIterateSymbols(listing.program, listing.kind, visit, &listing));
  return listing.visited;
}
