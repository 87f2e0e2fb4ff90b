// An image for a GPU: two kernels and two globals, beside a function that is no kernel and memory that is no global.
// gpu.cubin is this file built with CUDA 12.9's assembler, which Debian's main archive lacks:
//   clang-22 --target=nvptx64-nvidia-cuda -march=sm_75 --cuda-feature=+ptx80 -O1 -S gpu.c -o gpu.ptx
//   ptxas -arch=sm_75 gpu.ptx -o gpu.cubin
#define VISIBLE __attribute__((visibility("protected")))

VISIBLE int __attribute__((address_space(1))) counter = 7;
VISIBLE const int __attribute__((address_space(4))) weights[4] = {1, 2, 3, 4};
static volatile int __attribute__((address_space(3), loader_uninitialized)) tile[8];

VISIBLE __attribute__((noinline)) int helper(int i) { return weights[i & 3] + counter; }

VISIBLE __attribute__((device_kernel)) void fill(int *out) { *out = helper(*out); }

VISIBLE __attribute__((device_kernel)) void rotate(int *out) {
  tile[*out & 7] = counter++;
  *out = tile[0];
}
