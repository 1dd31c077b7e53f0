#include "world/types/asset_registration.hpp"

#include "base/plugin_guard.hpp"
#include "document/shape.hpp"
#include "world/types/schema_builder.hpp"
#include "world/types/value_archive.hpp"

#include <tenon/text.hpp>

namespace tenon {
namespace {

namespace fs = std::filesystem;

/// Runs the code of one asset type under a guard. It can be used on any thread.
struct AssetCodeGuard {
    std::string type;
    fs::path project;

    template <class Call>
    Result<std::invoke_result_t<Call>> run(std::string_view callback, std::string_view consequence,
                                           Call call) const {
        std::optional<std::invoke_result_t<Call>> result;
        const NamedGuardedCode suspect{type, callback};
        const os::ThreadLoopLimit limit;
        if (const auto failure = run_guarded([&] { result.emplace(call()); }, &suspect)) {
            return std::unexpected{explain(*failure, {type, callback, consequence, project})};
        }
        return *std::move(result);
    }
};

/// Gives the entry the schema of a struct, and a function that creates that struct from values.
Result<TypeHints> add_values(AssetType& entry, const AssetCodeGuard& guard, const ValueType& value,
                             const std::function<std::shared_ptr<void>()>& construct) {
    entry.value_type = &value;
    entry.instantiate = [guard, construct, &value](const Value& values) {
        return guard.run("its constructor or serialize()", "was not loaded", [&] -> AssetType::Object {
            std::shared_ptr<void> object = construct();
            load_value(values, value, object.get());
            return object;
        });
    };
    return guard.run("its constructor or describe()", "is left out", [&] {
        TypeHints hints;
        const std::shared_ptr<void> prototype = construct();
        value.describe(prototype.get(), hints);
        ValueSchema& schema = entry.schemas->add_value();
        schema = add_to_schema(value, prototype.get(), *entry.schemas);
        schema.name = entry.category.name();
        entry.values = &schema;
        return hints;
    });
}

/// Returns an empty schema that has the project's name for each asset type, because the types can refer to
/// each other.
std::shared_ptr<Schema> schema_with_names(const AssetTypes& known, const AssetRegistrations& arriving,
                                          const std::shared_ptr<const CallCatalog>& calls) {
    auto schema = std::make_shared<Schema>(calls);
    for (const AssetType& type : known.all()) {
        if (type.id.cpp_type != nullptr) {
            schema->rename(type.id.key, type.category.name());
        }
    }
    for (const DataAssetType& type : arriving.data_types) {
        schema->rename(type.id.key, type.category.name());
    }
    for (const FileAssetType& type : arriving.file_types) {
        schema->rename(type.id.key, type.name);
    }
    return schema;
}

const ValueSchema& add_base_key(Schema& schemas, const AssetCategory& category) {
    ValueSchema& reference = schemas.add_value();
    reference = {.kind = ValueKind::asset, .category = category, .initial = Value::null()};
    ValueSchema& holder = schemas.add_value();
    holder = {
        .kind = ValueKind::structure,
        .attributes = {{.name = "base",
                        .type = &reference,
                        .hints = {.tooltip = "Makes this a variant, which takes every value that it does "
                                             "not set from that asset."}}},
        .initial = make_object({{"base", Value::null()}})};
    return holder;
}

/// `complete(const AssetCodeGuard&)` fills in the parts of the entry that need to run the type's code.
template <class Type, class Complete>
Result<> add_asset_entry(AssetTypes& types, const Type& type, AssetType& entry, const fs::path& project,
                         Complete complete) {
    const AssetType* known = types.find(type.id.key);
    if (known != nullptr && type.id.cpp_type != nullptr && known->id.cpp_type == type.id.cpp_type) {
        return {};  // The macro is in a header that several files include.
    }
    const Result<> completed =
        known != nullptr && known->category != entry.category
            ? fail(concat("it has the same C++ name as ", known->category.name(), ", at ", known->source_file,
                          ':', known->source_line, "; put one of the two in a namespace"))
        : type.name.size() > AssetCategory::max_name_size
            ? fail(concat("its name is longer than ", AssetCategory::max_name_size, " characters"))
            : complete(AssetCodeGuard{std::string{type.name}, project});
    return completed.and_then([&] { return types.add(std::move(entry)); })
        .transform_error([&](Diagnostic error) {
            if (error.file.empty()) {
                error.message = concat("cannot register ", type.name, ": ", error.message);
                error.file = (project / type.source_file).lexically_normal();
                error.line = type.source_line;
            }
            return error;
        });
}

Result<> register_asset_type(AssetTypes& types, const DataAssetType& type, AssetType entry,
                             const fs::path& project) {
    return add_asset_entry(types, type, entry, project, [&](const AssetCodeGuard& guard) {
        const auto construct = [make = type.construct, context = type.context] {
            return make(context.get());
        };
        return add_values(entry, guard, *type.value, construct).transform([&](TypeHints hints) {
            entry.display_name = hints.display_name.empty() ? entry.display_name : hints.display_name;
            entry.icon = hints.icon.empty() ? entry.icon : hints.icon;
            entry.former_names = std::move(hints.former_names);
            if (hints.check) {
                entry.check = [guard, run = hints.check](const void* values, AssetCheck& check) {
                    const auto checked = [&] {
                        run(values, check);
                        return true;
                    };
                    return guard.run("its check", "was not checked", checked).transform([](bool /*ran*/) {});
                };
            }
            entry.base_key = &add_base_key(*entry.schemas, entry.category);
        });
    });
}

Result<> register_asset_type(AssetTypes& types, const FileAssetType& type, AssetType entry,
                             const fs::path& project) {
    return add_asset_entry(types, type, entry, project, [&](const AssetCodeGuard& guard) -> Result<> {
        entry.load = [guard, load = type.load](AssetSource& source,
                                               const void* settings) -> Result<AssetType::Object> {
            auto outcome = guard.run("load", concat("did not load ", display_path(source.file())),
                                     [&] { return load(source, settings); });
            if (!outcome) {
                outcome.error().file =
                    outcome.error().file.empty() ? fs::path{source.file()} : outcome.error().file;
                return std::unexpected{outcome.error()};
            }
            return outcome->transform_error([&](const AssetError& error) {
                return Diagnostic{.message = error.message,
                                  .file = error.file.empty() ? source.file() : error.file,
                                  .line = error.line};
            });
        };
        if (type.thumbnail != nullptr) {
            entry.thumbnail = [guard, draw = type.thumbnail](const void* asset, int size) {
                return guard.run("thumbnail", "drew nothing", [&] { return draw(asset, size); });
            };
        }
        if (type.settings == nullptr) {
            return {};
        }
        const auto construct = [make = type.construct_settings] { return make(nullptr); };
        return add_values(entry, guard, *type.settings, construct).transform([](const TypeHints& /*unused*/) {
        });
    });
}

}  // namespace

void AssetRegistrations::rename(TypeOrigins& origins, const TypeNamer& namer,
                                std::span<Schema* const> schemas) {
    const auto is_renamed = [&](auto& type) {
        if (!origins.apply(type, namer)) {
            return false;
        }
        for (Schema* schema : schemas) {
            schema->rename(type.id.key, type.name);
        }
        return true;
    };
    for (DataAssetType& type : data_types) {
        if (is_renamed(type)) {
            type.category = {type.category.origin(), type.name};
        }
    }
    std::ranges::for_each(file_types, is_renamed);
}

std::vector<Diagnostic> AssetRegistrations::add_to(AssetTypes& types,
                                                   const std::shared_ptr<const CallCatalog>& calls,
                                                   const fs::path& project) const {
    std::vector<Diagnostic> problems;
    const auto add = [&](const auto& type) {
        AssetType entry = AssetType::of(type);
        entry.schemas = schema_with_names(types, *this, calls);
        if (const Result<> added = register_asset_type(types, type, std::move(entry), project); !added) {
            problems.push_back(added.error());
        }
    };
    std::ranges::for_each(data_types, add);
    std::ranges::for_each(file_types, add);
    return problems;
}

std::vector<std::string> asset_type_names(const AssetTypes& types, AssetCategory::Origin origin) {
    std::vector<std::string> names;
    for (const AssetType& type : types.all()) {
        if (type.category.origin() == origin) {
            names.emplace_back(type.category.name());
        }
    }
    std::ranges::sort(names);
    return names;
}

}  // namespace tenon
