! flang passes a taskloop's own bounds, and its tasks trust the runtime to find the loop empty.
! RUN: %compile && %run
program taskloop
  implicit none
  integer :: first, last
  !$omp parallel num_threads(2)
  !$omp single
  do first = -5, 5, 5
    do last = -9, 9
      if (trips(first, last) /= max(last - first + 1, 0)) error stop
    end do
  end do
  !$omp end single
  !$omp end parallel
contains
  integer function trips(first, last)
    integer, value :: first, last
    integer :: i, total
    total = 0
    !$omp taskloop shared(total)
    do i = first, last
      !$omp atomic
      total = total + 1
    end do
    trips = total
  end function
end program
