// Data assets: a struct whose values are stored in a .data file, and shared by everything that refers to it.
//
//     struct Weapon {
//         float damage = 10;
//         TENON_ATTRIBUTES(damage)
//     };
//     TENON_DATA(Weapon);
//
// A component reads a data asset through an attribute of type `tenon::DataRef<Weapon>`.
#pragma once

#include <tenon/registration.hpp>

#include <memory>

namespace tenon {

class World;

/// The engine's record of a data asset type. TENON_DATA fills it in.
struct DataAssetType {
    std::string_view name;
    AssetCategory category{AssetCategory::Origin::data_type, name};
    TypeId id;
    std::string_view source_file;
    int source_line = 0;

    const ValueType* value = nullptr;  ///< Describes the struct.
    std::shared_ptr<void> (*construct)(const void* context) = nullptr;
    std::shared_ptr<const void> context;  ///< Passed to construct(), for a type that a script defines.
};

/// Passes the attributes of a data asset of any type to a saving archive. This is for script languages. If
/// the asset cannot be read, it logs the cause once and returns false.
bool visit_data(const World& world, const AssetRef& reference, Archive& archive);

namespace detail {

template <class T>
std::shared_ptr<void> construct_shared(const void* /*context*/) {
    return std::make_shared<T>();
}

template <class T>
DataAssetType data_type(std::string_view file, int line,
                        const AssetCategory& category = {AssetCategory::Origin::data_type, type_name<T>}) {
    if constexpr (!Access::lists<T> && !Access::serializes<T>) {
        static_assert(false, "A data type needs attributes. List its members with TENON_ATTRIBUTES.");
    } else if constexpr (std::is_base_of_v<Plugin, T>) {
        static_assert(false, "A data type is a plain struct. Register a component with TENON_COMPONENT.");
    } else if constexpr (check_constructor<T>()) {
        return {.name = type_name<T>,
                .category = category,
                .id = type_id<T>,
                .source_file = file,
                .source_line = line,
                .value = &value_type<T>(),
                .construct = &construct_shared<T>};
    }
    return {};
}

}  // namespace detail
}  // namespace tenon

/// Registers a struct as a type of data asset: `TENON_DATA(Weapon);`
#define TENON_DATA(Type)                                                                                     \
    TENON_DETAIL_REGISTER(add_data_type(::tenon::detail::data_type<Type>(__FILE__, __LINE__)))
