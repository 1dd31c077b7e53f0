#include "agents/agents.hpp"

#include <tenon/plugin_access.hpp>
#include <tenon/pose.hpp>
#include <tenon/text.hpp>

#include <algorithm>
#include <bit>
#include <ranges>
#include <unordered_set>

namespace tenon::navigation {
namespace {

/// How much searching one step may do before the remaining agents wait for the next. It is not a time, so
/// that a replay is the same.
constexpr int nodes_per_step = 4096;
/// What a search costs besides its nodes.
constexpr int nodes_per_search = 16;

void deliver(Entity entity, const AgentEvent& event) {
    std::visit([&](const auto& each) { entity.send(each); }, event);
    auto* agent = entity.get_unmarked<NavAgent>();
    if (agent != nullptr && std::holds_alternative<NavArrived>(event)) {
        agent->on_arrived.invoke(*agent, entity);
    } else if (agent != nullptr && std::holds_alternative<NavUnreachable>(event)) {
        agent->on_unreachable.invoke(*agent, entity);
    }
}

}  // namespace

std::string unknown_agent_type(const NavSettings& settings, const std::string& name) {
    return concat("the project's navigation settings have no agent type ", quote(name),
                  did_you_mean(name, std::vector<std::string_view>{std::from_range,
                                                                   std::views::keys(settings.agent_types)}));
}

void Agents::step(float seconds) {
    AgentEvents events;
    const std::vector<Bystander> dodged = members_.empty() ? std::vector<Bystander>{} : obstacles(seconds);
    make_room(dodged.size());
    gather(events);
    plan(events);
    update_crowds(dodged, seconds);
    for (Walker* walker : walking_) {
        walker->move(seconds, events);
    }
    for (const auto& [entity, event] : events) {
        deliver(entity, event);
    }
}

/// Detour cannot resize a crowd, so a larger one replaces it, and the agents join that. Each crowd has room
/// for all agents, because those of the other types are its bystanders.
void Agents::make_room(std::size_t obstacles) {
    std::size_t needed = obstacles;
    world_->each<const NavAgent>([&needed](Entity /*entity*/, const NavAgent& /*agent*/) { ++needed; });
    if (std::cmp_greater(needed, capacity_) && capacity_ < Crowd::most_members) {
        capacity_ = static_cast<int>(
            std::min<std::size_t>(std::bit_ceil(needed + (needed / 2) + 16), Crowd::most_members));
        for (Member& member : std::views::values(members_)) {
            member.walker.reset();
        }
        crowds_.clear();
    }
}

void Agents::gather(AgentEvents& events) {
    ++steps_;
    std::vector<std::pair<Member*, NavAgent*>> present;
    present.reserve(walking_.size());
    // Marking the agents as changed would put them into every change feed that watches them, in each step.
    world_->each<const NavAgent>([&](Entity entity, const NavAgent& /*agent*/) {
        Member& member = members_[entity];
        member.last_step = steps_;
        present.emplace_back(&member, entity.get_unmarked<NavAgent>());
    });
    if (members_.size() > present.size()) {
        remove_departed();
    }
    walking_.clear();
    for (const auto& [member, agent] : present) {
        if (!member->walker || member->walker->filter() != agent->filter) {
            replace_walker(*agent, member->walker);
        }
        if (member->walker) {
            member->walker->prepare(*agent);
            walking_.push_back(&*member->walker);
        } else {
            Walker::strand(*agent, events);
        }
    }
}

/// They go in a fixed order, because their slots are reused, and the order of the slots affects the steering.
void Agents::remove_departed() {
    std::vector<Entity> departed;
    for (const auto& [entity, member] : members_) {
        departed.insert(departed.end(), member.last_step != steps_ ? 1 : 0, entity);
    }
    std::ranges::sort(departed, {}, [this](Entity each) {
        return members_[each].walker ? members_[each].walker->slot() : -1;
    });
    for (const Entity entity : departed) {
        if (const std::optional<Walker>& walker = members_[entity].walker) {
            walker->let_go();
        }
        members_.erase(entity);
    }
}

void Agents::replace_walker(const NavAgent& agent, std::optional<Walker>& walker) {
    const auto refuse = [&](const std::string& problem) {
        meshes_->problems().report(agent.entity(), problem);
    };
    const std::string& type = agent.filter.agent_type;
    if (walker) {
        walker->let_go();
        walker.reset();
    }
    TiledMesh* mesh = meshes_->find(type);
    if (!meshes_->settings().agent_types.contains(type)) {
        refuse(unknown_agent_type(meshes_->settings(), type));
    } else if (mesh == nullptr && (agent.destination || agent.target)) {
        refuse("the NavAgent has nothing to walk on; add a NavSurface to any entity of the scene");
    }
    const std::expected<dtQueryFilter, std::string> filter = detour_filter(meshes_->settings(), agent.filter);
    if (!filter) {
        refuse(filter.error());
    }
    if (mesh == nullptr || !filter) {
        return;
    }
    Crowd& crowd = crowds_.try_emplace(type, *mesh, capacity_).first->second;
    const std::optional<std::uint8_t> index = crowd.add_filter(*filter);
    if (const std::optional<int> slot = index ? crowd.add() : std::nullopt) {
        walker.emplace(agent, crowd, *slot, *index);
    } else {
        refuse(index ? concat("the NavAgent is left out, because there are more than ", Crowd::most_members)
                     : concat("the NavAgent is left out, because the agents of one type can have only ",
                              DT_CROWD_MAX_QUERY_FILTER_TYPE,
                              " different sets of area costs and forbidden areas"));
    }
}

void Agents::plan(AgentEvents& events) {
    int budget = std::max(nodes_per_step, 4 * static_cast<int>(walking_.size()));
    for (std::size_t turn = 0; turn < walking_.size() && budget > 0; ++turn) {
        next_to_plan_ = next_to_plan_ < walking_.size() ? next_to_plan_ : 0;
        if (Walker& walker = *walking_[next_to_plan_++]; walker.needs_plan()) {
            budget -= nodes_per_search + walker.plan(events);
        }
    }
    for (Walker* walker : budget <= 0 ? walking_ : std::span<Walker* const>{}) {
        if (walker->needs_plan()) {
            walker->set_out();
        }
    }
}

std::vector<Bystander> Agents::obstacles(float seconds) {
    std::vector<Bystander> found;
    std::unordered_map<Entity, Vec3> before = std::exchange(obstacle_places_, {});
    // An agent would never reach a target that it dodges.
    std::unordered_set<Entity> targets;
    world_->each<const NavAgent>([&](Entity /*entity*/, const NavAgent& agent) {
        if (agent.target) {
            targets.insert(agent.target);
        }
    });
    const auto add = [&](Entity entity, const Vec3& center, const Vec3& own_size) {
        const Mat4 matrix = entity.read_transform().world_matrix();
        const Vec3 size =
            glm::abs(own_size) * Vec3{glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2])};
        const Vec3 feet = Vec3{matrix * Vec4{center, 1}} - Vec3{0, size.y / 2, 0};
        if (!entity.has<NavAgent>() && !targets.contains(entity) && glm::length(feet) < 1e6F &&
            glm::length(size) < 100) {
            obstacle_places_[entity] = feet;
            found.push_back({feet, (feet - before.try_emplace(entity, feet).first->second) / seconds,
                             std::max(size.x, size.z) / 2, size.y});
        }
    };
    world_->each<const NavObstacle>([&](Entity entity, const NavObstacle& obstacle) {
        if (!obstacle.carves) {
            add(entity, obstacle.offset, obstacle.size);
        }
    });
    world_->each<const CharacterController>([&](Entity entity, const CharacterController& body) {
        if (!entity.has<NavObstacle>()) {
            add(entity, {0, body.vertical_offset, 0}, {2 * body.radius, body.height, 2 * body.radius});
        }
    });
    return found;
}

void Agents::update_crowds(std::span<const Bystander> obstacles, float seconds) {
    for (Crowd& crowd : std::views::values(crowds_)) {
        std::vector<Bystander> bystanders{std::from_range, obstacles};
        for (const Walker* walker : crowds_.size() > 1 ? walking_ : std::span<Walker* const>{}) {
            if (&walker->crowd() != &crowd) {
                bystanders.push_back(walker->as_bystander());
            }
        }
        crowd.update(bystanders, seconds);
    }
}

void Agents::interpolate(float share) {
    for (Walker* walker : walking_) {
        walker->interpolate(share);
    }
}

}  // namespace tenon::navigation
