#include "world/types/subclass_index.hpp"

#include "base/class_hierarchy.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

TypeKey key_for_base(std::string_view name) {
    return detail::key_of(concat("base ", name));
}

}  // namespace

void SubclassIndex::add(const PluginType& type) {
    if (type.cpp_type == nullptr) {
        return;
    }
    cpp_types_.emplace(type.key, type.cpp_type);
    for (const std::type_info* base :
         subclasses_.emplace_back(type.key, public_bases(*type.cpp_type)).bases) {
        cpp_types_.emplace(key_for_base(unqualified_name(*base)), base);
    }
    answers_.clear();
}

std::span<const TypeKey> SubclassIndex::subclasses_of(const TypeId& base) const {
    const std::type_info* wanted = base.cpp_type;
    if (wanted == nullptr) {
        const auto known = cpp_types_.find(base.key);
        if (known == cpp_types_.end()) {
            return {};
        }
        wanted = known->second;
    }
    const auto [answer, is_new] = answers_.try_emplace(wanted);
    for (const Subclass& subclass : is_new ? subclasses_ : std::span<const Subclass>{}) {
        if (std::ranges::any_of(subclass.bases,
                                [wanted](const std::type_info* each) { return *each == *wanted; })) {
            answer->second.push_back(subclass.key);
        }
    }
    return answer->second;
}

std::optional<TypeKey> SubclassIndex::key_of_base(std::string_view name) const {
    const TypeKey key = key_for_base(name);
    return cpp_types_.contains(key) ? std::optional{key} : std::nullopt;
}

}  // namespace tenon
