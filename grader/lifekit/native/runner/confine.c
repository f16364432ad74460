/* The sandbox: another user if we are root, Landlock for files, seccomp for all else. */
#define _GNU_SOURCE
#include "runner.h"

#include <errno.h>
#include <grp.h>
#include <stddef.h>
#include <unistd.h>

#ifndef WITH_SECCOMP

static bool restrict_files(const struct confinement *confinement)
{
    (void)confinement;
    errno = ENOSYS;
    return false;
}

static bool restrict_calls(void)
{
    errno = ENOSYS;
    return false;
}

#else

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Every right of Landlock's first version, which all later ones understand. */
#define ALL_RIGHTS ((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1)
#define FILE_RIGHTS                                                                                \
    (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE)
#define READ_RIGHTS                                                                                \
    (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
/* Plain files only: the grader reads this folder afterwards and must meet no link or pipe. */
#define WRITE_RIGHTS                                                                               \
    (READ_RIGHTS | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |                   \
     LANDLOCK_ACCESS_FS_REMOVE_FILE)

/* Calls that touch only the caller, its children, or files that Landlock guards. */
/* clang-format off */
static const char *const HARMLESS_CALLS[] = {
    "access", "alarm", "arch_prctl", "brk", "chdir", "clock_getres", "clock_gettime",
    "clock_nanosleep", "clone", "close", "creat", "dup", "dup2", "dup3", "execve", "exit",
    "exit_group", "faccessat", "faccessat2", "fadvise64", "fchdir", "fork", "fstat", "fstatfs",
    "ftruncate", "futex", "getcwd", "getdents64", "getegid", "geteuid", "getgid", "getitimer",
    "getpgrp", "getpid", "getppid", "getrandom", "getrlimit", "getrusage", "gettid", "gettimeofday",
    "getuid", "lseek", "lstat", "madvise", "mmap", "mprotect", "mremap", "munmap", "nanosleep",
    "newfstatat", "pause", "pipe", "pipe2", "poll", "ppoll", "prctl", "pread64", "pselect6",
    "pwrite64", "read", "readlink", "readlinkat", "readv", "rename", "renameat", "restart_syscall",
    "rseq", "rt_sigaction", "rt_sigpending", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend",
    "rt_sigtimedwait", "sched_getaffinity", "sched_yield", "select", "set_robust_list",
    "set_tid_address", "setitimer", "setrlimit", "sigaltstack", "stat", "statx", "sysinfo", "time",
    "times", "uname", "unlink", "unlinkat", "vfork", "wait4", "waitid", "write", "writev",
};
/* clang-format on */

/* Not F_SETOWN, which would aim signals at another process. */
static const int HARMLESS_FCNTLS[] = {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD,
                                      F_GETFL, F_SETFL,         F_SETLK, F_SETLKW};

static bool allow_path(int ruleset, const char *path, __u64 rights)
{
    struct stat about;
    int fd = open(path, O_PATH | O_CLOEXEC);

    if (fd < 0) {
        return true; /* What we cannot reach needs no rule. */
    }
    bool is_folder = fstat(fd, &about) == 0 && S_ISDIR(about.st_mode);
    struct landlock_path_beneath_attr rule = {is_folder ? rights : rights & FILE_RIGHTS, fd};
    long failed = syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(fd);
    return !failed;
}

static bool restrict_files(const struct confinement *confinement)
{
    struct landlock_ruleset_attr handled = {.handled_access_fs = ALL_RIGHTS};
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    bool ok = ruleset >= 0 && allow_path(ruleset, confinement->writable, WRITE_RIGHTS) &&
              allow_path(ruleset, "/dev/null", WRITE_RIGHTS);

    for (int i = 0; ok && i < confinement->readable_count; i++) {
        const char *path = confinement->readable[i];
        bool only_listed = path[strlen(path) - 1] == '/';
        ok = allow_path(ruleset, path, only_listed ? LANDLOCK_ACCESS_FS_READ_DIR : READ_RIGHTS);
    }
    return ok && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, ruleset, 0) == 0 && close(ruleset) == 0;
}

static int allow_if(scmp_filter_ctx filter, int call, struct scmp_arg_cmp condition)
{
    return seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, 1, &condition);
}

/* Landlock would let a file that may only be read be emptied by O_RDONLY | O_TRUNC. */
static int allow_opening(scmp_filter_ctx filter, int call, unsigned flags)
{
    return allow_if(filter, call, SCMP_CMP(flags, SCMP_CMP_MASKED_EQ, O_TRUNC, 0)) |
           allow_if(filter, call, SCMP_CMP(flags, SCMP_CMP_MASKED_EQ, O_ACCMODE, O_WRONLY)) |
           allow_if(filter, call, SCMP_CMP(flags, SCMP_CMP_MASKED_EQ, O_ACCMODE, O_RDWR));
}

static bool drop_capabilities(void)
{
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct none[_LINUX_CAPABILITY_U32S_3] = {{0}};

    return syscall(SYS_capset, &header, none) == 0;
}

static bool restrict_calls(void)
{
    /* ENOSYS makes the C library fall back from a new call to an old one. */
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
    int failed = 0;

    if (!filter) {
        return false;
    }
    for (size_t i = 0; i < COUNT(HARMLESS_CALLS); i++) {
        int call = seccomp_syscall_resolve_name(HARMLESS_CALLS[i]);
        failed |= call >= 0 && seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 0);
    }
    for (size_t i = 0; i < COUNT(HARMLESS_FCNTLS); i++) {
        failed |= allow_if(filter, SCMP_SYS(fcntl), SCMP_A1(SCMP_CMP_EQ, HARMLESS_FCNTLS[i], 0));
    }
    failed |= allow_opening(filter, SCMP_SYS(open), 1) | allow_opening(filter, SCMP_SYS(openat), 2);
    failed |= allow_if(filter, SCMP_SYS(ioctl), SCMP_A1(SCMP_CMP_EQ, TCGETS, 0));
    failed |= allow_if(filter, SCMP_SYS(prlimit64), SCMP_A0(SCMP_CMP_EQ, 0, 0));
    /* No signal can be sent, so abort() is served by ending whoever calls it. A program
     * has one thread, and gVisor refuses the whole filter over SCMP_ACT_KILL_PROCESS. */
    failed |= seccomp_rule_add(filter, SCMP_ACT_KILL, SCMP_SYS(tgkill), 1,
                               SCMP_A2(SCMP_CMP_EQ, SIGABRT, 0));
    return !failed && drop_capabilities() && seccomp_load(filter) == 0;
}

#endif

const char *confine(const struct confinement *confinement)
{
    uid_t user = confinement->user;

    if (user && (setgroups(0, NULL) || setgid(user) || setuid(user))) {
        return "becoming an unprivileged user";
    }
    if (confinement->writable && !restrict_files(confinement)) {
        return "Landlock";
    }
    return confinement->filters_calls && !restrict_calls() ? "seccomp" : NULL;
}
