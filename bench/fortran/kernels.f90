! The Fortran cases. Each repeats its work n times and tells whether the result was right.
module kernels
  use, intrinsic :: iso_c_binding, only: c_bool, c_long
  use omp_lib
  implicit none

contains

  ! omp_in_parallel, unlike the thread number, is not a built-in that gfortran would call only once.
  logical(c_bool) function fortran_inquire(n) bind(c) result(right)
    integer(c_long), value :: n
    integer(c_long) :: i, misses
    misses = 0
    !$omp parallel private(i) reduction(+:misses)
    do i = 1, n
      if (.not. omp_in_parallel()) misses = misses + 1
    end do
    !$omp end parallel
    right = misses == 0
  end function

  logical(c_bool) function fortran_set_and_get(n) bind(c) result(right)
    integer(c_long), value :: n
    integer(c_long) :: i, total
    integer :: team
    team = omp_get_max_threads()
    total = 0
    do i = 1, n
      call omp_set_num_threads(team)
      total = total + omp_get_max_threads()
    end do
    right = total == n*team
  end function

  logical(c_bool) function fortran_lock(n) bind(c) result(right)
    integer(c_long), value :: n
    integer(c_long) :: i, taken
    integer(omp_lock_kind) :: lock
    taken = 0
    call omp_init_lock(lock)
    do i = 1, n
      call omp_set_lock(lock)
      taken = taken + 1
      call omp_unset_lock(lock)
    end do
    right = omp_test_lock(lock) .and. taken == n
    call omp_unset_lock(lock)
    call omp_destroy_lock(lock)
  end function

  logical(c_bool) function fortran_nest_lock(n) bind(c) result(right)
    integer(c_long), value :: n
    integer(c_long) :: i, depths
    integer(omp_nest_lock_kind) :: lock
    depths = 0
    call omp_init_nest_lock(lock)
    do i = 1, n
      call omp_set_nest_lock(lock)
      depths = depths + omp_test_nest_lock(lock)
      call omp_unset_nest_lock(lock)
      call omp_unset_nest_lock(lock)
    end do
    call omp_destroy_nest_lock(lock)
    right = depths == 2*n
  end function

  logical(c_bool) function fortran_parallel_do(n) bind(c) result(right)
    integer(c_long), value :: n
    integer(c_long) :: r, total
    integer :: i
    total = 0
    do r = 1, n
      !$omp parallel do schedule(dynamic, 4) reduction(+:total)
      do i = 1, 64
        total = total + i
      end do
    end do
    right = total == n*2080
  end function

  logical(c_bool) function fortran_workshare(n) bind(c) result(right)
    integer(c_long), value :: n
    integer(c_long) :: r, a(256), b(256)
    a = 0
    b = 0
    do r = 1, n
      !$omp parallel workshare
      a = b + 1
      b = a + 1
      !$omp end parallel workshare
    end do
    right = all(b == 2*n)
  end function

end module
