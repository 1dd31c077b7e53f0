#include "bare_jolt.hpp"

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

namespace tenon::bench {
namespace {

constexpr JPH::ObjectLayer fixed = 0;
constexpr JPH::ObjectLayer moving = 1;

/// A broad phase tree for each of the two layers. Jolt's default filters accept everything, and Jolt never
/// pairs two static bodies.
struct TwoTrees final : JPH::BroadPhaseLayerInterface {
    [[nodiscard]] JPH::uint GetNumBroadPhaseLayers() const override { return 2; }
    [[nodiscard]] JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer layer) const override {
        return JPH::BroadPhaseLayer{static_cast<JPH::BroadPhaseLayer::Type>(layer)};
    }
};

}  // namespace

struct BareJolt::World {
    World(unsigned max_contacts, int worker_threads)
        : scratch((16U << 20U) + (1024 * max_contacts)),
          jobs(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, worker_threads) {}

    TwoTrees trees;
    JPH::ObjectVsBroadPhaseLayerFilter any_tree;
    JPH::ObjectLayerPairFilter any_pair;
    JPH::TempAllocatorImpl scratch;
    JPH::JobSystemThreadPool jobs;
    JPH::PhysicsSystem system;
    JPH::BodyIDVector boxes;
};

BareJolt::BareJolt(std::span<const Place> boxes, unsigned max_bodies, unsigned max_contacts,
                   int worker_threads) {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory;
        JPH::RegisterTypes();
    }
    world_ = std::make_unique<World>(max_contacts, worker_threads);
    JPH::PhysicsSystem& system = world_->system;
    system.Init(max_bodies, 0, 2 * max_contacts, max_contacts, world_->trees, world_->any_tree,
                world_->any_pair);
    JPH::PhysicsSettings tuning;
    tuning.mPenetrationSlop = 0.005F;
    system.SetPhysicsSettings(tuning);

    JPH::BodyInterface& bodies = system.GetBodyInterfaceNoLock();
    JPH::BodyCreationSettings floor{new JPH::BoxShape{{200, 0.5F, 200}},
                                    {0, -0.5F, 0},
                                    JPH::Quat::sIdentity(),
                                    JPH::EMotionType::Static,
                                    fixed};
    floor.mFriction = 0.5F;
    bodies.CreateAndAddBody(floor, JPH::EActivation::DontActivate);

    JPH::BodyCreationSettings box{new JPH::BoxShape{JPH::Vec3::sReplicate(0.5F)}, JPH::Vec3::sZero(),
                                  JPH::Quat::sIdentity(), JPH::EMotionType::Dynamic, moving};
    box.mFriction = 0.5F;
    box.mLinearDamping = 0;
    box.mMaxLinearVelocity = 10'000;
    box.mMaxAngularVelocity = JPH::DegreesToRadians(200'000);
    box.mMotionQuality = JPH::EMotionQuality::LinearCast;
    box.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    box.mMassPropertiesOverride.mMass = 1;
    for (const Place& place : boxes) {
        box.mPosition = {place[0], place[1], place[2]};
        world_->boxes.push_back(bodies.CreateBody(box)->GetID());
    }
    JPH::BodyIDVector batch = world_->boxes;
    const auto count = static_cast<int>(batch.size());
    bodies.AddBodiesFinalize(batch.data(), count, bodies.AddBodiesPrepare(batch.data(), count),
                             JPH::EActivation::Activate);
}

BareJolt::~BareJolt() = default;

void BareJolt::step() {
    world_->system.Update(1.0F / 60, 1, &world_->scratch, &world_->jobs);
}

void BareJolt::stop_sleeping_by_itself() {
    JPH::PhysicsSettings tuning = world_->system.GetPhysicsSettings();
    tuning.mTimeBeforeSleep = 1e9F;
    world_->system.SetPhysicsSettings(tuning);
}

void BareJolt::put_to_sleep(std::size_t box) {
    world_->system.GetBodyInterfaceNoLock().DeactivateBody(world_->boxes[box]);
}

Place BareJolt::place_of(std::size_t box) const {
    const JPH::Vec3 position = world_->system.GetBodyInterfaceNoLock().GetPosition(world_->boxes[box]);
    return {position.GetX(), position.GetY(), position.GetZ()};
}

}  // namespace tenon::bench
