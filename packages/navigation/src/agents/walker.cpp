#include "agents/walker.hpp"

#include <tenon/physics.hpp>
#include <tenon/pose.hpp>

#include <algorithm>
#include <ranges>

namespace tenon::navigation {
namespace {

using Status = NavAgent::Status;

constexpr Vec3 upwards{0, 1, 0};

/// Returns a value that is finite and not negative.
float usable_amount(float amount) {
    return amount > 0 ? std::min(amount, 1e4F) : 0;
}

/// Returns the length of the way along a link, and the point at that fraction of it.
std::pair<float, Vec3> along_link(const NavLink& link, const Vec3& from, const Vec3& to, float share) {
    const float rise = std::abs(to.y - from.y);
    if (link.travel == NavLink::Travel::ladder) {
        const Vec3 corner = to.y > from.y ? Vec3{from.x, to.y, from.z} : Vec3{to.x, from.y, to.z};
        const float length = flat_distance(from, to) + rise;
        const float first = glm::distance(from, corner);
        const float walked = share * length;
        return {length, walked < first
                            ? glm::mix(from, corner, walked / first)
                            : glm::mix(to, corner, (length - walked) / std::max(length - first, 1e-6F))};
    }
    // A parabola through both ends, whose top is `jump_height` above the higher one.
    const float top = usable_amount(link.jump_height);
    const float bow = std::pow(std::sqrt(top) + std::sqrt(top + rise), 2.0F);
    return {glm::distance(from, to), glm::mix(from, to, share) + (upwards * (bow * share * (1 - share)))};
}

}  // namespace

Walker::Walker(const NavAgent& agent, Crowd& crowd, int slot, std::uint8_t filter)
    : entity_(agent.entity()), crowd_(&crowd), slot_(slot), filter_(agent.filter) {
    member().params.queryFilterType = filter;
    member().params.userData = this;
    set_vec3(member().vel, is_finite(agent.velocity_) ? agent.velocity_ : Vec3{0});
}

Walker::~Walker() {
    crowd_->remove(slot_);
}

void Walker::let_go() const {
    if (auto* controller = is_steering_ ? entity_.get<CharacterController>() : nullptr) {
        controller->walk_velocity = Vec3{0};
    }
    if (auto* agent = entity_.get_unmarked<NavAgent>()) {
        agent->velocity_ = Vec3{0};
    }
}

Bystander Walker::as_bystander() const {
    return {to_vec3(member().npos), to_vec3(member().vel), member().params.radius, member().params.height};
}

float Walker::origin_height() const {
    if (controller_ == nullptr) {
        return std::isfinite(agent_->base_offset) ? agent_->base_offset : 0;
    }
    return ((controller_->height / 2) - controller_->vertical_offset) *
           glm::length(entity_.read_transform().world_matrix()[1]);
}

float Walker::stopping_distance() const {
    constexpr float gap = 0.15F;
    const Entity target = agent_->target;
    const auto* body = target.read_enabled<CharacterController>();
    const float other = body != nullptr
                            ? body->radius * glm::length(target.read_transform().world_matrix()[0])
                        : target.has<NavAgent>() ? member().params.radius
                                                 : 0;
    return std::max(agent_->stopping_distance, other > 0 ? member().params.radius + other + gap : 0);
}

void Walker::prepare(NavAgent& agent) {
    agent_ = &agent;
    controller_ =
        entity_.read_enabled<CharacterController>() != nullptr ? entity_.get<CharacterController>() : nullptr;
    dtCrowdAgentParams& parameters = member().params;
    parameters.maxSpeed = usable_amount(agent.speed);
    parameters.maxAcceleration = usable_amount(agent.acceleration);
    // Avoidance also shies away from walls, so an agent that is alone goes without it.
    const bool avoids = agent.avoids_others && member().nneis > 0 && parameters.maxSpeed > 0 && leg_;
    parameters.updateFlags = avoids ? DT_CROWD_OBSTACLE_AVOIDANCE : 0;
    height_ = origin_height();
    if (!agent.crossing_) {
        follow_entity();
    }
    follow_goal();
}

void Walker::follow_entity() {
    const Vec3 position = entity_.read_transform().world_position();
    const bool is_placed = member().state == DT_CROWDAGENT_STATE_WALKING;
    if (is_placed && position == written_ && controller_ == nullptr) {
        return;
    }
    feet_ = last_feet_ = position - (upwards * height_);
    const bool has_jumped = flat_distance(feet_, to_vec3(member().npos)) > member().params.radius;
    if (is_placed && is_finite(feet_) && crowd_->drag(slot_, feet_)) {
        has_new_goal_ = has_new_goal_ || has_jumped;
        return;
    }
    const dtQueryFilter& filter = crowd_->filter(member().params.queryFilterType);
    std::optional<MeshPoint> found = crowd_->mesh().locate(feet_, filter);
    // An obstacle may have been put down on the agent, which then steps out from under it.
    found = found || !written_ ? found
                               : nearest_within(crowd_->mesh(), filter, feet_, 6 * member().params.radius);
    crowd_->place(slot_, found.value_or(MeshPoint{
                             .position = is_finite(feet_) ? glm::clamp(feet_, -1e4F, 1e4F) : Vec3{0}}));
    written_ = found ? written_ : std::nullopt;
    leg_.reset();
    has_new_goal_ = true;
}

void Walker::follow_goal() {
    std::optional<Vec3> goal =
        agent_->target ? agent_->target->read_transform().world_position() : agent_->destination;
    goal = goal && is_finite(*goal) ? goal : std::nullopt;
    // A target may tremble, and is followed only once it has really moved.
    const bool is_same =
        goal == agent_->goal_ || (agent_->target && goal && agent_->goal_ &&
                                  glm::distance(*goal, *agent_->goal_) < member().params.radius / 2);
    if (!is_same) {
        agent_->goal_ = goal;
        has_new_goal_ = true;
        // Each new destination gets a report of its own, but a target only when the outcome changes.
        agent_->status_ =
            agent_->target && agent_->status_ != Status::idle ? agent_->status_ : Status::moving;
    }
    if (!goal && (leg_ || (agent_->status_ != Status::idle && agent_->status_ != Status::off_mesh))) {
        crowd_->halt(slot_);
        leg_.reset();
        agent_->status_ = Status::idle;
    }
    rests_at_goal_ = agent_->status_ == Status::arrived && !has_new_goal_;
    resting_goal_ = goal.value_or(Vec3{0});
}

bool Walker::needs_plan() const {
    const bool is_outdated =
        planned_revision_ != crowd_->mesh().revision() && agent_->status_ != Status::arrived;
    return agent_->goal_ && !agent_->crossing_ && member().state == DT_CROWDAGENT_STATE_WALKING &&
           (has_new_goal_ || is_outdated);
}

int Walker::plan(AgentEvents& events) {
    const TiledMesh& mesh = crowd_->mesh();
    const dtQueryFilter& filter = crowd_->filter(member().params.queryFilterType);
    MeshPoint start{member().corridor.getFirstPoly(), to_vec3(member().npos)};
    if (!mesh.query().isValidPolyRef(start.polygon, &filter)) {  // Its tile has been baked again.
        const std::optional<MeshPoint> found = mesh.locate(start.position, filter);
        start = found.value_or(MeshPoint{.position = start.position});
        crowd_->place(slot_, start);
        leg_.reset();
        if (!found) {
            return 1;
        }
    }
    has_new_goal_ = false;
    planned_revision_ = mesh.revision();
    const Vec3 goal = agent_->goal_.value_or(start.position);
    const Route route = find_route(mesh, filter, start, goal);
    agent_->path_.assign_range(std::views::transform(route.corners, &MeshPoint::position));
    start_leg(route);
    const bool gets_there =
        route.is_complete ||
        (!route.corners.empty() && glm::distance(route.corners.back().position, goal) <= stopping_distance());
    if (!gets_there) {
        report(*agent_, Status::unreachable, events);
    } else if (agent_->status_ != Status::blocked &&
               (agent_->status_ != Status::arrived || !(leg_->is_last && is_at_end_of_leg()))) {
        agent_->status_ = Status::moving;
    }
    return route.nodes_searched;
}

void Walker::set_out() {
    constexpr std::size_t most_nodes = 64;
    const dtQueryFilter& filter = crowd_->filter(member().params.queryFilterType);
    const MeshPoint start{member().corridor.getFirstPoly(), to_vec3(member().npos)};
    if (!leg_ && agent_->status_ == Status::moving &&
        crowd_->mesh().query().isValidPolyRef(start.polygon, &filter)) {
        start_leg(
            find_route(crowd_->mesh(), filter, start, agent_->goal_.value_or(start.position), most_nodes));
        leg_->is_last = false;
    }
}

void Walker::start_leg(const Route& route) {
    const TiledMesh& mesh = crowd_->mesh();
    const std::span<const dtPolyRef> held =
        std::span{route.polygons}.first(std::min(route.polygons.size(), Crowd::most_polygons));
    const auto link =
        std::ranges::find_if(held, [&](dtPolyRef each) { return mesh.link_of(each) != nullptr; });
    const std::span<const dtPolyRef> polygons{held.begin(), link};
    Leg leg{.end = route.corners.empty() ? to_vec3(member().npos) : route.corners.back().position,
            .is_last = polygons.size() == route.polygons.size()};
    if (link != held.end()) {
        leg.link = mesh.link_of(*link)->entity;
        crowd_->mesh().detour().getOffMeshConnectionPolyEndPoints(polygons.back(), *link, &leg.end.x,
                                                                  &leg.link_end.x);
    } else if (!leg.is_last) {
        const Vec3 goal = leg.end;
        mesh.query().closestPointOnPoly(polygons.back(), &goal.x, &leg.end.x, nullptr);
    }
    crowd_->follow(slot_, polygons, leg.end);
    leg_ = leg;
}

bool Walker::is_at_end_of_leg() const {
    const dtCrowdAgent& own = member();
    const Vec3 position = to_vec3(own.npos);
    if (!leg_->is_last) {
        // The next part of a long route is planned before the agent would slow down.
        return leg_->link != Entity{}
                   ? own.corridor.getPathCount() < 8 && glm::distance(position, leg_->end) < own.params.radius
                   : own.corridor.getPathCount() < 32;
    }
    const float reach = std::max(stopping_distance(), 0.01F);
    const bool is_reached =
        agent_->status_ != Status::unreachable && flat_distance(position, resting_goal_) <= reach;
    if ((flat_distance(position, leg_->end) <=
             (agent_->status_ == Status::unreachable ? 0.05F : std::min(reach, 0.1F)) ||
         is_reached)) {
        // A goal that is near may still be behind a wall, or on another floor.
        return own.corridor.getPathCount() <= 1 ||
               (std::abs(position.y - leg_->end.y) < own.params.height &&
                !cast_ray(crowd_->mesh(), crowd_->filter(own.params.queryFilterType),
                          {own.corridor.getFirstPoly(), position},
                          crowd_->mesh().nudged_inside({own.corridor.getLastPoly(), leg_->end})));
    }
    return touches_arrived_neighbour();
}

/// Agents with the same destination would otherwise push each other off it for ever.
bool Walker::touches_arrived_neighbour() const {
    const dtCrowdAgent& own = member();
    if (own.nneis == 0 || own.ncorners != 1) {
        return false;
    }
    const float radius = own.params.radius;
    return std::ranges::any_of(
        std::span{own.neis, static_cast<std::size_t>(own.nneis)}, [&](const dtCrowdNeighbour& neighbour) {
            const dtCrowdAgent& other = (*crowd_)[neighbour.idx];
            const auto* walker = other.active && neighbour.dist < 9 * radius * radius
                                     ? static_cast<const Walker*>(other.params.userData)
                                     : nullptr;
            return walker != nullptr && walker->rests_at_goal_ &&
                   glm::distance(walker->resting_goal_, resting_goal_) < radius &&
                   flat_distance(to_vec3(other.npos), resting_goal_) <
                       flat_distance(to_vec3(own.npos), resting_goal_);
        });
}

void Walker::end_leg(AgentEvents& events) {
    const Leg leg = *leg_;
    has_new_goal_ = has_new_goal_ || !leg.is_last;
    if (!leg.is_last && !leg.link) {
        return;
    }
    leg_.reset();
    crowd_->halt(slot_);
    if (leg.link) {
        agent_->crossing_ = {.link = leg.link, .from = feet_, .to = leg.link_end};
        events.emplace_back(entity_, NavLinkEntered{leg.link, feet_, leg.link_end});
    } else if (agent_->status_ != Status::unreachable && !has_new_goal_) {
        report(*agent_, Status::arrived, events);
    }
}

void Walker::move(float seconds, AgentEvents& events) {
    last_feet_ = feet_;
    if (agent_->crossing_) {
        cross(seconds, events);
    } else if (member().state != DT_CROWDAGENT_STATE_WALKING) {
        let_go();
        is_steering_ = false;
        strand(*agent_, events);
    } else {
        if (agent_->status_ == Status::off_mesh) {
            agent_->status_ = agent_->goal_ ? Status::moving : Status::idle;
        }
        walk(seconds);
        note_progress(seconds, events);
        if (leg_ && is_at_end_of_leg()) {
            end_leg(events);
        }
    }
}

void Walker::walk(float seconds) {
    const Vec3 wanted = to_vec3(member().npos);
    Vec3 velocity = to_vec3(member().vel);
    if (controller_ == nullptr) {
        put_at(wanted);
    } else if (leg_ || velocity != Vec3{0}) {
        // The controller also makes up for how far it has been pushed off the agent's place.
        const Vec3 closing = (wanted - feet_) * Vec3{1, 0, 1} / seconds;
        const float limit = std::max(member().params.maxSpeed, glm::length(velocity));
        controller_->walk_velocity = glm::length(closing) > limit ? glm::normalize(closing) * limit : closing;
        is_steering_ = true;
        written_ = feet_;
    } else if (std::exchange(is_steering_, false)) {
        controller_->walk_velocity = Vec3{0};
    }
    agent_->velocity_ =
        controller_ != nullptr && is_steering_ ? controller_->velocity() * Vec3{1, 0, 1} : velocity;
    if (leg_) {
        turn(velocity, seconds);
    }
}

/// The mesh may promise what the controller cannot do, as with a lower step_height, or a body in the way.
void Walker::note_progress(float seconds, AgentEvents& events) {
    constexpr float patience = 2;
    const bool is_trying = controller_ != nullptr && leg_ && member().params.maxSpeed > 0;
    if (!is_trying || glm::distance(feet_, last_progress_) >
                          std::min(member().params.radius, member().params.maxSpeed) / 2) {
        last_progress_ = feet_;
        seconds_blocked_ = 0;
        agent_->status_ = agent_->status_ == Status::blocked ? Status::moving : agent_->status_;
        return;
    }
    seconds_blocked_ += seconds;
    if (seconds_blocked_ > patience && agent_->status_ == Status::moving) {
        report(*agent_, Status::blocked, events);
    }
}

void Walker::cross(float seconds, AgentEvents& events) {
    NavAgent::Crossing& crossing = *agent_->crossing_;
    const auto* link = crossing.link->read<NavLink>();
    const bool is_manual = link != nullptr && link->travel == NavLink::Travel::manual;
    Vec3 feet = crossing.to;
    if (link != nullptr && !is_manual) {
        const float length = along_link(*link, crossing.from, crossing.to, 0).first;
        crossing.progress =
            std::min(crossing.progress +
                         (seconds * std::max(usable_amount(link->speed), 0.01F) / std::max(length, 1e-3F)),
                     1.0F);
        feet = along_link(*link, crossing.from, crossing.to, crossing.progress).second;
        turn(crossing.to - crossing.from, seconds);
    }
    const bool is_over = link == nullptr || !(crossing.progress < 1);
    crowd_->place(slot_, {.position = is_over || !is_manual ? feet : crossing.from});
    set_vec3(member().vel, Vec3{0});
    if (std::exchange(is_steering_, false) && controller_ != nullptr) {
        controller_->walk_velocity = Vec3{0};
    }
    agent_->velocity_ = is_manual ? Vec3{0} : (feet - feet_) / seconds;
    if (is_over || !is_manual) {
        put_at(feet);
        if (controller_ != nullptr) {
            agent_->physics().set_velocity(entity_,
                                           Vec3{0});  // It must not gather speed as if it were falling.
        }
    }
    if (is_over) {
        events.emplace_back(entity_, NavLinkExited{crossing.link});
        agent_->crossing_.reset();
    }
}

void Walker::put_at(const Vec3& feet) {
    feet_ = feet;
    if (const Vec3 position = feet + (upwards * height_);
        position != entity_.read_transform().world_position()) {
        entity_.transform().set_world_position(position);
    }
    written_ = entity_.read_transform().world_position();
}

void Walker::interpolate(float share) {
    if (controller_ == nullptr && last_feet_ != feet_ && entity_ &&
        entity_.read_transform().world_position() == written_) {
        entity_.transform().set_world_position(glm::mix(last_feet_, feet_, share) + (upwards * height_));
        written_ = entity_.read_transform().world_position();
    }
}

void Walker::turn(const Vec3& direction, float seconds) {
    constexpr float least_speed = 0.1F;
    if (!(agent_->turn_speed > 0) || flat_distance(direction, Vec3{0}) < least_speed) {
        return;
    }
    const Quat rotation = entity_.read_transform().world_rotation();
    const Vec3 forward = rotation * Vec3{0, 0, -1};
    const float angle = std::atan2((forward.z * direction.x) - (forward.x * direction.z),
                                   (forward.x * direction.x) + (forward.z * direction.z));
    if (const float most = glm::radians(agent_->turn_speed) * seconds; std::abs(angle) > 1e-4F) {
        entity_.transform().set_world_rotation(
            glm::normalize(glm::angleAxis(std::clamp(angle, -most, most), upwards) * rotation));
    }
}

void Walker::strand(NavAgent& agent, AgentEvents& events) {
    const std::optional<Vec3> goal =
        agent.target ? agent.target->read_transform().world_position() : agent.destination;
    if (std::exchange(agent.status_, Status::off_mesh) != Status::off_mesh && goal) {
        events.emplace_back(agent.entity(), NavUnreachable{*goal});
    }
    agent.velocity_ = Vec3{0};
}

void Walker::report(NavAgent& agent, Status status, AgentEvents& events) {
    if (std::exchange(agent.status_, status) != status) {
        const Vec3 goal = agent.goal_.value_or(Vec3{0});
        events.emplace_back(agent.entity(),
                            status == Status::arrived ? AgentEvent{NavArrived{goal}} : NavUnreachable{goal});
    }
}

}  // namespace tenon::navigation
