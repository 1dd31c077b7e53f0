// A temporary instance of a plugin type that belongs to no world, for validating values.
#pragma once

#include "base/plugin_guard.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/registration.hpp>

#include <memory_resource>

namespace tenon {

/// Calls `use` with an instance that has these values. Returns the failure if the type's code throws or
/// crashes.
[[nodiscard]] inline std::optional<PluginFailure>
with_loose_instance(const PluginType& code, const Value& values,
                    const std::function<void(const Plugin&)>& use) {
    std::pmr::monotonic_buffer_resource memory;
    return run_guarded([&] {
        const auto destroy = [](Plugin* plugin) { std::destroy_at(plugin); };
        const std::unique_ptr<Plugin, decltype(destroy)> instance{
            code.construct(memory.allocate(code.size, code.alignment), code.context.get())};
        ValueLoader loader{values, {}};
        code.serialize(*instance, loader);
        use(*instance);
    });
}

}  // namespace tenon
