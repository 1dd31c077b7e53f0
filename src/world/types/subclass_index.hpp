// Finds the registered types that derive from a class, so that a component can be found by any base class.
#pragma once

#include <tenon/registration.hpp>

#include <entt/container/dense_map.hpp>

#include <span>
#include <string>
#include <vector>

namespace tenon {

class SubclassIndex {
public:
    /// Does nothing for a type that a script defines.
    void add(const PluginType& type);

    /// Returns the keys of the registered subclasses of `base`, in registration order. The span is valid
    /// until the next add().
    [[nodiscard]] std::span<const TypeKey> subclasses_of(const TypeId& base) const;

    /// Returns a key for the base class of that name. The base class does not need to be registered.
    [[nodiscard]] std::optional<TypeKey> key_of_base(std::string_view name) const;

private:
    struct Subclass {
        TypeKey key{};
        std::vector<const std::type_info*> bases;
    };

    std::vector<Subclass> subclasses_;
    entt::dense_map<TypeKey, const std::type_info*> cpp_types_;  // Used when a TypeId has only a key.

    // A cache, keyed by the address of the type_info for speed. A class may have a different type_info in
    // each library. The addresses stay valid, because libraries are never unloaded.
    mutable entt::dense_map<const std::type_info*, std::vector<TypeKey>> answers_;
};

}  // namespace tenon
