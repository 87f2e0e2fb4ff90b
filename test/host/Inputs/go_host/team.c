//go:build gohost

#include "_cgo_export.h"

void call_back_from_team(int threads) {
#pragma omp parallel num_threads(threads)
  member();
}
