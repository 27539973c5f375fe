#pragma once

#include <mutex>

class QFile;

/// Code that is specific to an operating system. Each function does nothing on systems where it does not apply.
namespace cel::platform {

/// Selects a Qt platform plugin that provides a graphics device without a window. Call it before the QGuiApplication is
/// constructed.
void selectHeadlessPlugin(bool useOpenGl);

/// Makes the next Vulkan instance use the software driver that is bundled with Qt. Returns false if there is none, or
/// if the user has selected a driver in the environment.
bool useBundledVulkanDriver();

/// Returns the mutex to hold while starting a process, which can fail if the environment changes concurrently.
std::mutex& getEnvironmentMutex();

/// Makes the allocator retain freed memory. A software driver frees and allocates megabytes for each mesh that it
/// draws, and requesting them from the kernel each time costs a third of the frame time.
void configureAllocator();

/// Limits this process's memory and disables core dumps, so that a faulty import cannot exhaust the machine.
void limitProcessResources();

/// Opens `file` on standard output without line-ending translation. Returns whether that succeeded.
bool openBinaryOutput(QFile& file);

/// Blocks until what was written to the unbuffered `file` is on the disk. Returns whether that succeeded.
bool flushToDisk(const QFile& file);

bool isStderrTerminal();

/// In a bundle, sets the paths of fonts and keyboard layouts. The libraries' defaults are paths of the build machine.
void useBundledData();

} // namespace cel::platform
