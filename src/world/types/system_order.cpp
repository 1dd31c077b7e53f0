#include "world/types/system_order.hpp"

#include <tenon/text.hpp>

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace tenon {
namespace {

/// A depth-first topological sort, which puts each system after all the systems that must run before it.
class SystemSorter {
public:
    SystemSorter(std::span<const RegisteredSystem* const> systems, std::filesystem::path project)
        : systems_(std::from_range, systems), project_(std::move(project)) {
        std::ranges::sort(systems_, {}, [](const RegisteredSystem* system) {
            return std::pair{!system->type.built_in, system->name()};
        });
        for (const RegisteredSystem* system : systems_) {
            add_rules_of(*system);
        }
    }

    SystemOrder sort() && {
        for (const RegisteredSystem* system : systems_) {
            if (system->hints.before_components) {
                place(system);
            }
        }
        order_.sequence.push_back(nullptr);
        std::ranges::for_each(systems_, [this](const RegisteredSystem* system) { place(system); });
        return std::move(order_);
    }

private:
    void add_rules_of(const RegisteredSystem& system) {
        for (const SystemHints::Neighbor& neighbor : system.hints.before) {
            if (const RegisteredSystem* later = find(neighbor, system)) {
                predecessors_[later].insert(&system);
            }
        }
        for (const SystemHints::Neighbor& neighbor : system.hints.after) {
            if (const RegisteredSystem* earlier = find(neighbor, system)) {
                predecessors_[&system].insert(earlier);
            }
        }
    }

    const RegisteredSystem* find(const SystemHints::Neighbor& neighbor, const RegisteredSystem& asking) {
        const auto found = std::ranges::find_if(systems_, [&](const RegisteredSystem* each) {
            return neighbor.name.empty() ? each->type.code.key == neighbor.key
                                         : each->name() == neighbor.name;
        });
        if (found == systems_.end() && !neighbor.name.empty()) {
            const std::vector<std::string_view> names{
                std::from_range, std::views::transform(systems_, &RegisteredSystem::name)};
            report(asking, concat(asking.name(), " is ordered relative to ", quote(neighbor.name),
                                  ", but there is no such system", did_you_mean(neighbor.name, names)));
        }
        return found != systems_.end() ? *found : nullptr;
    }

    void place(const RegisteredSystem* system) {
        if (std::ranges::contains(order_.sequence, system)) {
            return;
        }
        if (const auto first = std::ranges::find(waiting_, system); first != waiting_.end()) {
            report_cycle({first, waiting_.end()});
            return;
        }
        waiting_.push_back(system);
        for (const RegisteredSystem* other : systems_) {
            if (predecessors_[system].contains(other)) {
                place(other);
            }
        }
        waiting_.pop_back();
        order_.sequence.push_back(system);
    }

    /// Each system in `cycle` runs after the next one, and the last runs after the first.
    void report_cycle(std::span<const RegisteredSystem* const> cycle) {
        std::string chain{cycle.front()->name()};
        for (const RegisteredSystem* system : cycle.subspan(1)) {
            chain += concat(" runs after ", system->name(), ", which");
        }
        const auto own = std::ranges::find_if(cycle, [](const auto* each) { return !each->type.built_in; });
        report(own != cycle.end() ? **own : *cycle.front(),
               concat("the order of the systems has a cycle: ", chain, " runs after ", cycle.front()->name(),
                      "; remove one of their before() or after() rules"));
    }

    void report(const RegisteredSystem& system, std::string message) {
        order_.problems.push_back({.message = std::move(message),
                                   .file = (project_ / system.type.schema->source_file).lexically_normal(),
                                   .line = system.type.schema->source_line});
    }

    std::vector<const RegisteredSystem*> systems_;
    std::filesystem::path project_;
    std::map<const RegisteredSystem*, std::set<const RegisteredSystem*>> predecessors_;
    std::vector<const RegisteredSystem*> waiting_;
    SystemOrder order_;
};

}  // namespace

SystemOrder order_systems(std::span<const RegisteredSystem* const> systems,
                          const std::filesystem::path& project) {
    return SystemSorter{systems, project}.sort();
}

}  // namespace tenon
