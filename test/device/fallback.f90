! Target constructs and the device routines in Fortran, without a device.
! flang 22 cannot compile firstprivate on a target construct.
! REQUIRES: gfortran
! RUN: %compile && %run
program fallback
  use omp_lib
  implicit none
  integer :: i, total, table(3)
  logical :: on_host

  total = 0
  table = [1, 2, 3]
  !$omp target teams distribute parallel do num_teams(3) reduction(+:total) map(tofrom: total)
  do i = 1, 100
    total = total + i
  end do
  if (total /= 5050) error stop 1

  !$omp target firstprivate(table) map(from: on_host, total)
  table(2) = 20
  total = sum(table)
  on_host = omp_is_initial_device()
  !$omp end target
  if (total /= 24 .or. table(2) /= 2 .or. .not. on_host) error stop 2

  call omp_set_default_device(4)
  table = [omp_get_default_device(), omp_get_num_devices(), omp_get_initial_device()]
  if (any(table /= [4, 0, 0])) error stop 3
end program
