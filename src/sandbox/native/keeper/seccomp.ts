const ENOSYS = 38;
const EAFNOSUPPORT = 97;
const CLONE_NEWUSER = 0x1000_0000;
const SOCKET_FAMILIES = { unix: 1, inet: 2, inet6: 10, netlink: 16 };

/** Calls that make namespaces, change the kernel, or open the parts of it with the worst record of escapes. */
const FORBIDDEN =
  `acct add_key bpf clock_adjtime clock_settime delete_module fanotify_init finit_module fsconfig fsmount
  fsopen fspick init_module ioperm iopl kexec_file_load kexec_load keyctl lookup_dcookie mount mount_setattr move_mount
  open_by_handle_at open_tree perf_event_open pivot_root quotactl reboot request_key setns settimeofday swapoff swapon
  syslog umount2 unshare userfaultfd`.split(/\s+/);

/** A filter cannot read these calls' arguments. Programs fall back to older calls when told that they do not exist. */
const ABSENT = ['clone3', 'io_uring_setup', 'io_uring_enter', 'io_uring_register'];

export function seccompProfile(): object {
  const allowed = Object.values(SOCKET_FAMILIES);
  const highest = Math.max(...allowed);
  // Some families, vsock above all, are not confined to a network namespace.
  const otherFamilies = [
    ...Array.from({ length: highest }, (_, family) => family)
      .filter((family) => !allowed.includes(family))
      .map((value) => ({ index: 0, value, op: 'SCMP_CMP_EQ' })),
    { index: 0, value: highest, op: 'SCMP_CMP_GT' },
  ];
  const action = 'SCMP_ACT_ERRNO';
  return {
    defaultAction: 'SCMP_ACT_ALLOW',
    syscalls: [
      { names: FORBIDDEN, action },
      { names: ABSENT, action, errnoRet: ENOSYS },
      {
        names: ['clone'],
        action,
        args: [{ index: 0, value: CLONE_NEWUSER, valueTwo: CLONE_NEWUSER, op: 'SCMP_CMP_MASKED_EQ' }],
      },
      ...otherFamilies.map((family) => ({ names: ['socket'], action, errnoRet: EAFNOSUPPORT, args: [family] })),
    ],
  };
}
