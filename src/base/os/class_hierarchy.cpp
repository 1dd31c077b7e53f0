// Standard C++ cannot list base classes, so this uses the Itanium C++ ABI, which GCC and clang follow.
#include "base/class_hierarchy.hpp"

#include <tenon/detail/type_name.hpp>

#include <cxxabi.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <span>

namespace tenon {
namespace {

std::vector<const std::type_info*> direct_bases(const std::type_info& type) {
    std::vector<const std::type_info*> bases;
    if (const auto* single = dynamic_cast<const abi::__si_class_type_info*>(&type)) {
        bases.push_back(single->__base_type);
    } else if (const auto* several = dynamic_cast<const abi::__vmi_class_type_info*>(&type)) {
        for (const auto& base : std::span{&several->__base_info[0], several->__base_count}) {
            bases.push_back(base.__base_type);
        }
    }
    return bases;
}

/// Returns whether a `catch` of `base` would catch a thrown `type`. Also adjusts `object` to point to the
/// base, unless it is null.
bool converts(const std::type_info& type, const std::type_info& base, void*& object) {
    return type == base || (!base.__is_pointer_p() && base.__do_catch(&type, &object, 1));
}

}  // namespace

std::vector<const std::type_info*> public_bases(const std::type_info& type) {
    std::vector<const std::type_info*> bases = direct_bases(type);
    for (std::size_t next = 0; next < bases.size(); ++next) {
        for (const std::type_info* base : direct_bases(*bases[next])) {
            if (std::ranges::none_of(bases,
                                     [base](const std::type_info* known) { return *known == *base; })) {
                bases.push_back(base);
            }
        }
    }
    std::erase_if(bases, [&type](const std::type_info* base) {
        void* no_object = nullptr;
        return !converts(type, *base, no_object);
    });
    return bases;
}

const void* upcast(const void* object, const std::type_info& type, const std::type_info& base) {
    void* adjusted = const_cast<void*>(object);
    return converts(type, base, adjusted) ? adjusted : nullptr;
}

std::string unqualified_name(const std::type_info& type) {
    const std::unique_ptr<char, void (*)(void*)> name{
        abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr), &std::free};
    return std::string{detail::unqualified(name ? name.get() : type.name())};
}

}  // namespace tenon
