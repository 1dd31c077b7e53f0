// Runs a step's jobs on a pool of threads.
//
// With a contact listener, Jolt ends each step by walking all contacts of the step before to find those that
// are gone, which costs 3 to 4% of it. Contacts finds them more cheaply, so the listener is hidden from that
// one job. No other job uses it by then. Were Jolt to rename the job, steps would only be slower.
#pragma once

#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemThreadPool.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <string_view>

namespace tenon::jolt {

class Jobs final : public JPH::JobSystem {
public:
    Jobs(JPH::PhysicsSystem& system, int worker_threads)
        : system_(&system), pool_(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, worker_threads) {}

    JobHandle CreateJob(const char* name, JPH::ColorArg color, const JobFunction& work,
                        JPH::uint32 dependencies) override {
        if (std::string_view{name} == "FindCCDContacts") {
            const auto marked = [work] {
                sweeping = true;
                work();
                sweeping = false;
            };
            return pool_.CreateJob(name, color, marked, dependencies);
        }
        if (std::string_view{name} != "ContactRemovedCallbacks") {
            return pool_.CreateJob(name, color, work, dependencies);
        }
        const auto unheard = [system = system_, work] {
            JPH::ContactListener* const listener = system->GetContactListener();
            system->SetContactListener(nullptr);
            work();
            system->SetContactListener(listener);
        };
        return pool_.CreateJob(name, color, unheard, dependencies);
    }

    /// Whether this thread is finding the contacts of bodies that are too fast for the usual search.
    [[nodiscard]] static bool is_sweeping() { return sweeping; }

    [[nodiscard]] int GetMaxConcurrency() const override { return pool_.GetMaxConcurrency(); }
    Barrier* CreateBarrier() override { return pool_.CreateBarrier(); }
    void DestroyBarrier(Barrier* barrier) override { pool_.DestroyBarrier(barrier); }
    void WaitForJobs(Barrier* barrier) override { pool_.WaitForJobs(barrier); }

private:
    // A job calls these on the system that made it, which is the pool.
    void QueueJob(Job* /*job*/) override {}
    void QueueJobs(Job** /*jobs*/, JPH::uint /*count*/) override {}
    void FreeJob(Job* /*job*/) override {}

    static inline thread_local bool sweeping = false;

    JPH::PhysicsSystem* system_;
    JPH::JobSystemThreadPool pool_;
};

}  // namespace tenon::jolt
