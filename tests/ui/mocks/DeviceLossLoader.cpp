// A mock Vulkan loader, selected with QT_VULKAN_LIB. After loseDevice(), the next submission returns
// VK_ERROR_DEVICE_LOST.
#define VK_NO_PROTOTYPES
#include <dlfcn.h>
#include <vulkan/vulkan.h>

#include <atomic>
#include <string_view>

namespace {

std::atomic<bool> failNextSubmit = false;
std::atomic<PFN_vkQueueSubmit> realQueueSubmit;
std::atomic<PFN_vkQueueWaitIdle> realQueueWaitIdle;
std::atomic<PFN_vkGetDeviceProcAddr> realGetDeviceProcAddr;

VkResult mockQueueSubmit(VkQueue queue, uint32_t count, const VkSubmitInfo* submitInfos, VkFence fence) {
    const VkResult result = realQueueSubmit.load()(queue, count, submitInfos, fence);
    if (!failNextSubmit.exchange(false))
        return result;
    realQueueWaitIdle.load()(queue); // A lost device has no work in progress.
    return VK_ERROR_DEVICE_LOST;
}

PFN_vkVoidFunction mockGetDeviceProcAddr(VkDevice device, const char* name) {
    const PFN_vkVoidFunction function = realGetDeviceProcAddr.load()(device, name);
    if (std::string_view(name) != "vkQueueSubmit")
        return function;
    realQueueWaitIdle = reinterpret_cast<PFN_vkQueueWaitIdle>(realGetDeviceProcAddr.load()(device, "vkQueueWaitIdle"));
    realQueueSubmit = reinterpret_cast<PFN_vkQueueSubmit>(function);
    return reinterpret_cast<PFN_vkVoidFunction>(mockQueueSubmit);
}

} // namespace

extern "C" void loseDevice() {
    failNextSubmit = true;
}

extern "C" PFN_vkVoidFunction vkGetInstanceProcAddr(VkInstance instance, const char* name) {
    static const auto realGetInstanceProcAddr =
        reinterpret_cast<PFN_vkGetInstanceProcAddr>(dlsym(dlopen("libvulkan.so.1", RTLD_NOW), "vkGetInstanceProcAddr"));
    const PFN_vkVoidFunction function = realGetInstanceProcAddr(instance, name);
    if (std::string_view(name) != "vkGetDeviceProcAddr")
        return function;
    realGetDeviceProcAddr = reinterpret_cast<PFN_vkGetDeviceProcAddr>(function);
    return reinterpret_cast<PFN_vkVoidFunction>(mockGetDeviceProcAddr);
}
