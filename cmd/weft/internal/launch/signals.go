package launch

/*
#include <signal.h>

// Go installs handlers and unblocks signals before any Go code runs, so only C can see what the process inherited.
static sigset_t ignored, blocked;

__attribute__((constructor)) static void note_signals(void) {
  sigprocmask(SIG_BLOCK, 0, &blocked);
  for (int number = 1; number < NSIG; number++) {
    struct sigaction action;
    if (!sigaction(number, 0, &action) && action.sa_handler == SIG_IGN) sigaddset(&ignored, number);
  }
}

static int was_ignored(int number) { return sigismember(&ignored, number) == 1; }
static void block_as_at_start(sigset_t *old) { pthread_sigmask(SIG_SETMASK, &blocked, old); }
static void block(sigset_t *set) { pthread_sigmask(SIG_SETMASK, set, 0); }
*/
import "C"

import (
	"os"
	"os/signal"
	"runtime"
	"slices"

	"golang.org/x/sys/unix"
)

// The signals that users and batch systems send to a job.
var passedOn = []unix.Signal{unix.SIGHUP, unix.SIGINT, unix.SIGQUIT, unix.SIGTERM, unix.SIGUSR1, unix.SIGUSR2, unix.SIGALRM}

func wasIgnored(s unix.Signal) bool { return C.was_ignored(C.int(s)) != 0 }

// restoreSignals lets a program that the calling goroutine starts inherit the ignored and blocked signals that this
// process inherited. The result takes the blocking back.
func restoreSignals(except ...unix.Signal) (undo func()) {
	for s := unix.Signal(1); s < C.NSIG; s++ {
		if wasIgnored(s) && !slices.Contains(except, s) {
			signal.Ignore(s)
		}
	}
	runtime.LockOSThread()
	var old C.sigset_t
	C.block_as_at_start(&old)
	return func() {
		C.block(&old)
		runtime.UnlockOSThread()
	}
}

// fromKeyboard reports whether a terminal is the likely sender, in which case the child has had the signal too.
func fromKeyboard(s os.Signal) bool {
	if s != unix.SIGINT && s != unix.SIGQUIT {
		return false
	}
	terminal, err := os.Open("/dev/tty")
	if err != nil {
		return false
	}
	defer terminal.Close()
	foreground, err := unix.IoctlGetUint32(int(terminal.Fd()), unix.TIOCGPGRP)
	return err == nil && int(foreground) == unix.Getpgrp()
}
