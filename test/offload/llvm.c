// In front of LLVM's own library, with a client that has LLVM's header. Only its virtual host device is sure to be there.
// REQUIRES: clang
// RUN: %library %S/Inputs/kernels.c -o %t.so
// RUN: %client -DLLVM_HEADER -isystem %llvm/include -o %t -lweftoffload -Wl,--no-as-needed %llvm/lib/libLLVMOffload.so
// RUN: %run %t.so
#include "Inputs/client.h"

static bool find_host(ol_device_handle_t device, void *host) {
  char name[256];
  OK(olGetDeviceInfo(device, OL_DEVICE_INFO_NAME, sizeof name, name));
  return strcmp(name, "Virtual Host Device") != 0 || !keep_device(device, host);
}

int main(int argc, char **argv) {
  EXPECT_EQ(argc, 2);
  ol_device_handle_t host = NULL;
  OK(olInit());
  OK(olIterateDevices(find_host, &host));
  EXPECT(host);

  char copy[4];
  ol_code_location_t here = {__func__, __FILE__, __LINE__, 0};
  OK(olMemcpyWithCodeLoc(NULL, copy, host, "abc", host, sizeof copy, &here));
  EXPECT(strcmp(copy, "abc") == 0);

  // LLVM's library would crash in these.
  struct image image = read_image(argv[1]);
  ol_program_handle_t program;
  ol_queue_handle_t queue;
  void *address;
  bool valid = true;
  OK(olIsValidBinary(host, image.bytes, image.size, &valid));
  EXPECT(!valid);
  REFUSED(olCreateProgram(host, image.bytes, image.size, &program), INVALID_BINARY, "virtual host");
  REFUSED(olMemAlloc(host, OL_ALLOC_TYPE_HOST, 8, &address), UNSUPPORTED, "virtual host");
  REFUSED(olMemRegister(host, copy, sizeof copy, 0, &address), UNSUPPORTED, "virtual host");
  REFUSED(olMemUnregister(host, copy), UNSUPPORTED, "virtual host");
  REFUSED(olCreateQueue(host, &queue), UNSUPPORTED, "virtual host");
  OK(olShutDown());
}
