// WASI cannot copy a descriptor, but the driver of a function must keep standard output for the answer.
// So wasi.ts opens 1 and 2 a second time, as 5 and 6, and these hand the copies out.

extern "C" int __wasilibc_fd_renumber(int from, int to);

extern "C" int dup(int descriptor) { return descriptor + 4; }

extern "C" int dup2(int from, int to) { return __wasilibc_fd_renumber(dup(from), to); }
