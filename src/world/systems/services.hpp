// Holds the services that World::service() returns.
#pragma once

#include <tenon/plugin.hpp>

#include <entt/container/dense_map.hpp>

#include <stdexcept>
#include <string>

namespace tenon {

class Services {
public:
    /// Installs a service for the code that owns the world. Passing null removes the service.
    template <class Interface>
    void install(Interface* implementation) {
        install(type_key<Interface>, implementation, nullptr);
    }

    /// `provider` is the system that owns the service, or null. A later service hides an earlier one.
    void install(TypeKey key, void* implementation, const Plugin* provider) {
        std::vector<Entry>& entries = services_[key];
        std::erase_if(entries, [provider](const Entry& entry) { return entry.provider == provider; });
        if (implementation != nullptr) {
            entries.push_back({.implementation = implementation, .provider = provider});
        }
    }

    void remove_all_of(const Plugin& provider) {
        for (auto&& [key, entries] : services_) {
            std::erase_if(entries, [&provider](const Entry& entry) { return entry.provider == &provider; });
        }
    }

    [[nodiscard]] void* find(TypeKey key) const {
        const auto found = services_.find(key);
        return found != services_.end() && !found->second.empty() ? found->second.back().implementation
                                                                  : nullptr;
    }

private:
    struct Entry {
        void* implementation = nullptr;
        const Plugin* provider = nullptr;
    };

    entt::dense_map<TypeKey, std::vector<Entry>> services_;
};

/// Returns the service. Throws if no game has installed it in this world.
template <class Interface>
[[nodiscard]] Interface& required_service(const World& world) {
    if (auto* found = world.service<Interface>()) {
        return *found;
    }
    throw std::logic_error{"this world has no " + std::string{type_name<Interface>}};
}

}  // namespace tenon
