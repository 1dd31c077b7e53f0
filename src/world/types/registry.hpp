// Holds everything that the engine and a project's libraries registered. It is filled once, and then any
// number of worlds share it read-only. A hot reload creates a new registry.
#pragma once

#include "assets/types/asset_types.hpp"
#include "document/schema/call_catalog.hpp"
#include "world/types/registered_type.hpp"
#include "world/types/subclass_index.hpp"
#include "world/types/type_origins.hpp"

#include <tenon/scripting.hpp>

#include <unordered_map>

namespace tenon {

struct RegisteredMenu {
    MenuType code;  ///< Its strings are empty. Use the members below.
    std::string name;
    std::string source_file;
    int source_line = 0;
};

class Registry {
public:
    /// Creates a registry with the built-in components and systems.
    Registry();

    /// Runs a library's registrations. Returns the errors, such as a duplicate name or a constructor that
    /// throws or crashes. A type with an error is left out. The library's source paths are relative to
    /// `project`.
    [[nodiscard]] std::vector<Diagnostic> add(const Module& module, const std::filesystem::path& project = {},
                                              const TypeNamer& namer = {});

    /// Registers the types that a project's scripts in that language define. If a file has an error, its
    /// version from `previous` is used, if there is one.
    [[nodiscard]] std::vector<Diagnostic> add(const ScriptLanguage& language, std::vector<ScriptFile> files,
                                              const std::filesystem::path& project, const Registry* previous);

    [[nodiscard]] const Schema& schema() const { return schema_; }
    [[nodiscard]] const CallCatalog& calls() const { return *calls_; }
    [[nodiscard]] const RegisteredType* find(std::string_view name) const;
    [[nodiscard]] const RegisteredType* find(TypeKey key) const;
    [[nodiscard]] const SubclassIndex& subclasses() const { return subclasses_; }
    [[nodiscard]] const TypeOrigins& origins() const { return origins_; }

    [[nodiscard]] std::shared_ptr<const AssetTypes> asset_types() const { return asset_types_; }

    /// Returns this registry's version of a component, kind or system from another registry, or null.
    [[nodiscard]] const RegisteredType* find_counterpart(const RegisteredType& type) const;

    /// Returns null if there is no such system. System names are separate, so one may equal a component's
    /// name.
    [[nodiscard]] const RegisteredSystem* find_system(std::string_view name) const;

    // These return their items in registration order.
    [[nodiscard]] std::vector<const RegisteredSystem*> systems() const;
    [[nodiscard]] const std::vector<RegisteredMenu>& menus() const { return menus_; }
    [[nodiscard]] const std::vector<const ScriptLanguage*>& languages() const { return languages_; }
    [[nodiscard]] std::span<const void* const> extensions(TypeKey type) const;

    /// Returns the scripts of all languages, in the versions that defined the types.
    [[nodiscard]] const std::vector<ScriptFile>& scripts() const { return scripts_; }

    /// Returns the schema of a type that plugin code shows outside any attribute. The first call for a type
    /// overwrites the lists inside `example`.
    [[nodiscard]] const ValueSchema& schema_of(const ValueType& type, void* example) const;

    /// Summarizes the types that are not built in, such as "2 components (Coin, Door) and 1 kind (Torus)".
    /// Returns an empty string if there are none.
    [[nodiscard]] std::string summary() const;

private:
    [[nodiscard]] Result<> add_type(const PluginType& type, const std::filesystem::path& project);
    [[nodiscard]] Result<> add_system(const SystemType& type, const std::filesystem::path& project);
    [[nodiscard]] Result<> add_menu(const MenuType& type, const std::filesystem::path& project);

    std::shared_ptr<CallCatalog> calls_ = std::make_shared<CallCatalog>();
    Schema schema_{calls_};
    std::unordered_map<TypeKey, RegisteredType> types_;
    std::unordered_map<std::string_view, const RegisteredType*> by_name_;
    SubclassIndex subclasses_;
    TypeOrigins origins_;
    std::vector<RegisteredMenu> menus_;
    mutable Schema loose_schema_{calls_};
    mutable std::unordered_map<const ValueType*, const ValueSchema*> loose_types_;
    Schema system_schema_{calls_};
    std::deque<RegisteredSystem> systems_;
    std::unordered_map<TypeKey, std::vector<const void*>> extensions_;
    std::vector<const ScriptLanguage*> languages_;
    std::vector<ScriptFile> scripts_;
    std::shared_ptr<AssetTypes> asset_types_ = std::make_shared<AssetTypes>();
};

}  // namespace tenon
