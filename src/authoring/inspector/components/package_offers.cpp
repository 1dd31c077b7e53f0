#include "authoring/inspector/components/package_offers.hpp"

#include <tenon/text.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// The package's own types do not count. They are in the registry if another package needs it, or until the
/// reload after it was removed.
bool is_name_taken(const Registry& registry, const Package& package, std::string_view name) {
    const auto is_own = [&](const auto& entry) {
        return entry.first.name == name && entry.second.package == package.id;
    };
    return (registry.schema().find_current_or_former(name) != nullptr ||
            std::ranges::contains(registry.menus(), name, &RegisteredMenu::name)) &&
           std::ranges::none_of(registry.origins().entries(), is_own);
}

/// Returns "EffectsSprite" for the Sprite type of tenon.effects. Appends a number if that name is taken too.
std::string free_type_name(const Registry& registry, const Package& package, std::string_view declared) {
    std::string base = spelled_out(package.id.substr(package.id.rfind('.') + 1));
    std::erase_if(base, [](unsigned char letter) { return std::isalpha(letter) == 0; });
    base += declared;
    std::string name = base;
    for (int number = 2; is_name_taken(registry, package, name); ++number) {
        name = concat(base, number);
    }
    return name;
}

PackageOffer offer_of(const Package& package, const Module& module, const Registry& present) {
    PackageOffer offer{.entry = {.id = package.id}};
    const auto registry = std::make_shared<Registry>();
    // A type that fails to register is not offered. The error is reported when the package is added.
    std::ignore = registry->add(module, {}, [&](std::string_view declared, std::string_view /*file*/) {
        TypeOrigin origin{.name = std::string{declared}, .package = package.id};
        if (is_name_taken(present, package, declared)) {
            origin.name = free_type_name(present, package, declared);
            offer.entry.rename.emplace(declared, origin.name);
        }
        return origin;
    });
    for (const auto& [name, type] : registry->schema().types()) {
        if (!type.is_kind && !registry->find(name)->built_in) {
            offer.components.push_back(&type);
        }
    }
    offer.registry = registry;
    return offer;
}

}  // namespace

std::vector<PackageOffer> offered_packages(Workspace& workspace) {
    const PackageGraph used = PackageGraph::of(workspace.project());
    std::vector<PackageOffer> offers;
    for (const Package& package : shipped_packages().value_or(std::vector<Package>{})) {
        if (std::ranges::contains(used.shipped, package.id, &Package::id) || !package.check_cpu()) {
            continue;
        }
        if (const Result<const Module*> module = load_module(package.library)) {
            offers.push_back(offer_of(package, **module, *workspace.code().registry()));
        }
    }
    std::erase_if(offers, [](const PackageOffer& offer) { return offer.components.empty(); });
    return offers;
}

PackageRef new_package_entry(Workspace& workspace, const Package& package) {
    if (package.check_cpu()) {
        if (const Result<const Module*> module = load_module(package.library)) {
            return offer_of(package, **module, *workspace.code().registry()).entry;
        }
    }
    return {.id = package.id};
}

Result<> add_package(Workspace& workspace, const PackageRef& entry) {
    return workspace
        .edit_project("Add Package",
                      [&](Project& project) {
                          std::vector<PackageRef> packages = project.packages();
                          packages.push_back(entry);
                          return project.save_packages(packages);
                      })
        .transform([&] {
            workspace.files_changed(std::array{workspace.project().file()});
            workspace.code().load_shipped_packages();
        });
}

}  // namespace tenon
