! Fortran's strings are padded with blanks, and its arrays of places may hold integers of either size.
! RUN: %compile && env 'OMP_PLACES={0:8192}:3:0' %run | FileCheck %s --match-full-lines --strict-whitespace
! RUN: %if gfortran %{ %compile -fdefault-integer-8 && env 'OMP_PLACES={0:8192}:3:0' %run | FileCheck %s %}
program routines
  use omp_lib
  implicit none
  character(len=8) :: line
  character(len=2) :: short
  integer :: places(4), ids(8193), cpus

  call omp_set_affinity_format('%0.3N|')
  if (omp_get_affinity_format(line) /= 6 .or. line /= '%0.3N|') error stop 1
  if (omp_get_affinity_format(short) /= 6 .or. short /= '%0') error stop 2
  if (omp_capture_affinity(line, '') /= 4 .or. line /= '001|') error stop 3
  if (omp_capture_affinity(short, '%.5L') /= 5 .or. short /= '') error stop 4
  ! CHECK:<0  >
  call omp_display_affinity('<%3n>')

  places = -1
  call omp_get_partition_place_nums(places)
  if (any(places /= [0, 1, 2, -1])) error stop 5
  ids = -1
  cpus = omp_get_place_num_procs(2)
  call omp_get_place_proc_ids(2, ids)
  if (omp_get_num_procs() /= cpus) error stop 6
  if (count(ids >= 0) /= cpus) error stop 7
  if (omp_get_place_num() /= 0) error stop 8
  if (omp_get_proc_bind() /= omp_proc_bind_true) error stop 9
end program
