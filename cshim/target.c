// A variable that libomp exports. Nothing calls through it here: see docs/devices.md.

//weft:export kmp_target_sync_cb
void (*kmp_target_sync_cb)(void *location, int thread, void *task, void *event);
