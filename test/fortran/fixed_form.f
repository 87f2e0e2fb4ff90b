! The include file is valid in fixed form, and has the kinds and values
! of the compiler's own module, so that a program may use both.
! RUN: %compile %if gfortran %{ -std=f2003 -Wno-unused-parameter %} \
! RUN:   %else %{ -Wno-external-interface-mismatch %}
! RUN: %run
      program fixed
      use omp_lib, only: lock => omp_lock_kind,
     &  nest_lock => omp_nest_lock_kind, depend => omp_depend_kind,
     &  space => omp_default_mem_space, everyone => omp_atv_all
      implicit none
      include 'omp_lib.h'
      if (omp_lock_kind /= lock) stop 1
      if (omp_nest_lock_kind /= nest_lock) stop 2
      if (omp_depend_kind /= depend) stop 3
      if (omp_default_mem_space /= space) stop 4
      if (omp_atv_all /= everyone) stop 5
      call omp_set_num_threads(5)
      if (omp_get_max_threads() /= 5) stop 6
      end program
