/* Routes, reach and unreachable land, against a search that relaxes every step until none helps. */
#include "analysis/movement/costs.h"
#include "analysis/movement/search.h"
#include "analysis/movement/unreachable.h"
#include "support/scenery.h"

#include <math.h>

enum {
    MOST_HEXES = 120,
};

typedef struct {
    guint from, to;
    HwCost cost;
} Step;

/* Finds who touches whom from the distance between centers. */
static GArray *list_steps(const HwMap *map, const GArray *hexes)
{
    g_autoptr(HwCosts) costs = hw_costs_new(map, 0);
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(Step));
    const HgHex *list = (const HgHex *)hexes->data;
    HgPoint centers[MOST_HEXES];
    for (guint i = 0; i < hexes->len; i++)
        centers[i] = hg_grid_center(hw_map_grid(map), list[i]);

    for (guint from = 0; from < hexes->len; from++) {
        for (guint to = 0; to < hexes->len; to++) {
            HgDirection direction;
            if (from == to ||
                hypot(centers[from].x - centers[to].x, centers[from].y - centers[to].y) > 1.8)
                continue;
            g_assert_true(hg_hex_direction_to(list[from], list[to], &direction));
            Step step = {from, to, hw_costs_step(costs, list[from], direction)};
            if (step.cost.passage != HW_PASS_IMPASSABLE)
                g_array_append_val(steps, step);
        }
    }
    return steps;
}

static void brute_force(const GArray *steps, guint start, HwRouteSpan span,
                        double arrive[MOST_HEXES])
{
    double go_on[MOST_HEXES];
    for (guint i = 0; i < MOST_HEXES; i++)
        arrive[i] = go_on[i] = i == start ? 0 : INFINITY;

    for (gboolean changed = TRUE; changed;) {
        changed = FALSE;
        for (guint i = 0; i < steps->len; i++) {
            const Step *step = &g_array_index(steps, Step, i);
            double cost = go_on[step->from] + step->cost.points;
            arrive[step->to] = MIN(arrive[step->to], cost);
            if (cost < go_on[step->to] &&
                (span == HW_ROUTE_MANY_MOVES || step->cost.passage == HW_PASS_AT_COST)) {
                go_on[step->to] = cost;
                changed = TRUE;
            }
        }
    }
}

static void check_route(const HwMap *map, HgHex start, HgHex goal, HwRouteSpan span, double cost)
{
    g_autoptr(GArray) route = hw_find_route(map, 0, start, goal, span, NULL, NULL);
    g_assert_cmpint(route->len > 0, ==, isfinite(cost) != 0);
    if (route->len == 0)
        return;

    g_autoptr(HwCosts) costs = hw_costs_new(map, 0);
    const HwArrival *arrivals = (const HwArrival *)route->data;
    double sum = 0;
    for (guint i = 1; i < route->len; i++) {
        HgDirection direction;
        g_assert_true(hg_hex_direction_to(arrivals[i - 1].hex, arrivals[i].hex, &direction));
        HwCost step = hw_costs_step(costs, arrivals[i - 1].hex, direction);
        g_assert_cmpint(step.passage, ==, arrivals[i].stops ? HW_PASS_AND_STOP : HW_PASS_AT_COST);
        g_assert_false(span == HW_ROUTE_ONE_MOVE && arrivals[i - 1].stops);
        sum += step.points;
        g_assert_cmpfloat_with_epsilon(arrivals[i].cost, sum, 1e-9);
    }
    g_assert_true(hg_hex_equal(arrivals[0].hex, start));
    g_assert_true(hg_hex_equal(arrivals[route->len - 1].hex, goal));
    g_assert_cmpfloat_with_epsilon(sum, cost, 1e-9);
}

static void check_reach(const HwMap *map, const GArray *hexes, HgHex start, const double *costs)
{
    const double points = 8;
    g_autoptr(HwReach) reach = hw_reach_new(map, 0, start, points, NULL, NULL);
    guint count = 0;
    for (guint i = 0; i < hexes->len; i++) {
        HwArrival arrival;
        gboolean reached = hw_reach_find(reach, g_array_index(hexes, HgHex, i), &arrival);
        g_assert_cmpint(reached, ==, costs[i] < points + 1e-6);
        if (reached)
            g_assert_cmpfloat_with_epsilon(arrival.cost, costs[i], 1e-9);
        count += reached;
    }
    g_assert_cmpuint(hw_reach_count(reach), ==, count);
}

static void check_unreachable(const HwMap *map, const GArray *hexes, HgHex start,
                              const double *costs)
{
    g_autoptr(HwUnreachable) report = hw_find_unreachable(map, 0, start, NULL, NULL);
    for (guint i = 0; i < hexes->len; i++) {
        HgHex hex = g_array_index(hexes, HgHex, i);
        gboolean is_land = !(hw_map_type(map, hw_map_terrain(map, hex))->flags & HW_TYPE_WATER);
        g_assert_cmpint(hw_hex_set_contains(report->set, hex), ==, is_land && !isfinite(costs[i]));
    }
}

static void test_against_brute_force(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    guint long_routes = 0;

    for (int index = 0; index < TEST_N_LAYOUTS; index++) {
        HgLayout layout = test_layout(index);
        g_autoptr(HwMap) map = test_random_map(&layout, index);
        set_cost(map, HW_KIND_TERRAIN, "swamp", HW_PASS_AND_STOP, 0.3);
        set_cost(map, HW_KIND_TERRAIN, "hills", HW_PASS_AND_STOP, 1.1);
        set_stacking(map, g_rand_boolean(random) ? HW_STACKING_SUM : HW_STACKING_HIGHEST);
        if (g_rand_boolean(random))
            allow_diagonals(map, g_rand_double_range(random, 0.2, 3));

        g_autoptr(GArray) hexes = board_hexes(map);
        g_assert_cmpuint(hexes->len, <=, MOST_HEXES);
        g_autoptr(GArray) steps = list_steps(map, hexes);
        guint first = g_rand_int_range(random, 0, (int)hexes->len);
        HgHex start = g_array_index(hexes, HgHex, first);

        for (HwRouteSpan span = HW_ROUTE_MANY_MOVES; span <= HW_ROUTE_ONE_MOVE; span++) {
            double costs[MOST_HEXES];
            brute_force(steps, first, span, costs);
            for (guint goal = index % 13; goal < hexes->len; goal += 13) {
                check_route(map, start, g_array_index(hexes, HgHex, goal), span, costs[goal]);
                long_routes += isfinite(costs[goal]) && costs[goal] > 8;
            }
            (span == HW_ROUTE_ONE_MOVE ? check_reach : check_unreachable)(map, hexes, start, costs);
        }
    }
    g_assert_cmpuint(long_routes, >, 100);
}

static void test_dearer_way_leads_further(void)
{
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    test_paint(map, "sea", "0619 0620 0820");
    test_paint(map, "swamp", "0719");
    set_cost(map, HW_KIND_TERRAIN, "swamp", HW_PASS_AND_STOP, 1);
    HgHex start = hex_of(map, "0718");
    HwArrival arrival;

    g_autoptr(HwReach) stopped = hw_reach_new(map, 0, start, 3, NULL, NULL);
    g_assert_true(hw_reach_find(stopped, hex_of(map, "0719"), &arrival) && arrival.stops);
    g_assert_false(hw_reach_find(stopped, hex_of(map, "0720"), NULL));

    g_autoptr(HwMap) with_trail = hw_map_draft(map);
    lay_path(with_trail, "trail", "0819 0719");
    g_autoptr(HwReach) reach = hw_reach_new(with_trail, 0, start, 3, NULL, NULL);
    g_assert_true(hw_reach_find(reach, hex_of(map, "0719"), &arrival) && !arrival.stops);
    g_assert_cmpfloat(arrival.cost, ==, 1);
    g_assert_true(hw_reach_find(reach, hex_of(map, "0720"), &arrival));
    g_assert_cmpfloat(arrival.cost, ==, 3);
}

static void test_tenths_add_up(void)
{
    /* In doubles, 0.1 + 0.1 + 0.1 is more than 0.3. Three rings hold 37 hexes. */
    g_autoptr(HwMap) map = test_preset_map("divine-right");
    set_cost(map, HW_KIND_TERRAIN, "plains", HW_PASS_AT_COST, 0.1);
    g_autoptr(HwReach) reach = hw_reach_new(map, 0, hex_of(map, "0718"), 0.3, NULL, NULL);
    g_assert_cmpuint(hw_reach_count(reach), ==, 37);
}

/* A job's progress is the share of the board that a search has visited. */
static void test_stays_local(void)
{
    g_autoptr(HgGrid) grid = test_grid(&(HgLayout){.rows = 1000, .columns = 1000});
    g_autoptr(HwMap) map = hw_map_new(grid);
    g_autoptr(HwJob) job = hw_job_new();
    HgHex start = hg_grid_hex(grid, (HgCell){100, 500}), goal = {start.q + 600, start.r + 100};

    g_autoptr(GArray) route = hw_find_route(map, 0, start, goal, HW_ROUTE_MANY_MOVES, job, NULL);
    g_assert_cmpuint(route->len, ==, 701);
    g_assert_cmpfloat(hw_job_progress(job), <, 0.01);

    g_autoptr(GError) error = NULL;
    hw_job_cancel(job);
    g_assert_null(hw_reach_new(map, 0, start, 2000, job, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/routes/against-brute-force", test_against_brute_force);
    g_test_add_func("/routes/dearer-way-leads-further", test_dearer_way_leads_further);
    g_test_add_func("/routes/tenths-add-up", test_tenths_add_up);
    g_test_add_func("/routes/stays-local", test_stays_local);
    return g_test_run();
}
