// Which registered types derive from a class, so that a component can be found through any of its bases.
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

    /// The keys of the registered types below `base`, in the order registered. It lasts until the next add().
    [[nodiscard]] std::span<const TypeKey> subclasses_of(const TypeId& base) const;

    /// A key that stands for the base class of that name, which need not be registered itself.
    [[nodiscard]] std::optional<TypeKey> key_of_base(std::string_view name) const;

private:
    struct Subclass {
        TypeKey key{};
        std::vector<const std::type_info*> bases;
    };

    std::vector<Subclass> subclasses_;
    entt::dense_map<TypeKey, const std::type_info*> cpp_types_;  // For a TypeId that has only a key.

    // By address, which is quick. A class may have one in each library, and libraries are never unloaded.
    mutable entt::dense_map<const std::type_info*, std::vector<TypeKey>> answers_;
};

}  // namespace tenon
