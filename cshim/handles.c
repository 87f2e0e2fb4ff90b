// libomp exports the predefined handles as variables too, for headers that declare them so.
#include "thread.h"

//weft:export omp_null_allocator
const word omp_null_allocator = 0;
//weft:export omp_default_mem_alloc
const word omp_default_mem_alloc = 1;
//weft:export omp_large_cap_mem_alloc
const word omp_large_cap_mem_alloc = 2;
//weft:export omp_const_mem_alloc
const word omp_const_mem_alloc = 3;
//weft:export omp_high_bw_mem_alloc
const word omp_high_bw_mem_alloc = 4;
//weft:export omp_low_lat_mem_alloc
const word omp_low_lat_mem_alloc = 5;
//weft:export omp_cgroup_mem_alloc
const word omp_cgroup_mem_alloc = 6;
//weft:export omp_pteam_mem_alloc
const word omp_pteam_mem_alloc = 7;
//weft:export omp_thread_mem_alloc
const word omp_thread_mem_alloc = 8;

//weft:export omp_null_mem_space
const word omp_null_mem_space = 0;
//weft:export omp_default_mem_space
const word omp_default_mem_space = 99;
//weft:export omp_large_cap_mem_space
const word omp_large_cap_mem_space = 1;
//weft:export omp_const_mem_space
const word omp_const_mem_space = 2;
//weft:export omp_high_bw_mem_space
const word omp_high_bw_mem_space = 3;
//weft:export omp_low_lat_mem_space
const word omp_low_lat_mem_space = 4;
//weft:export omp_cgroup_mem_space
const word omp_cgroup_mem_space = 5;
