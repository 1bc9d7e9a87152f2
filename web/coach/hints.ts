/** Hints, which use only the cards that the player can see. */

import type { Plan } from "../engine/solver.ts";
import type { Cancel, Coach } from "./coach.ts";
import { guide, type Place, type Route, routeOf } from "./route.ts";

export interface Hint extends Place {
  /** The plan's chance and the best plan's, if the gap is more than the estimate's noise. */
  worse?: { chance: number; best: number } | undefined;
  /** What the coach has shown with the hidden cards in sight: that the game is lost, or that this plan loses it. */
  peeked?: "lost" | "loses" | undefined;
  /** Nothing is hidden, and no win was found. */
  hopeless?: boolean;
  /** Another idea was asked for, and there is none. */
  alone?: boolean;
}

interface HintListener {
  /** With no hint, the last one is over. */
  show(hint?: Hint): void;
  /** Nothing useful is left to play. */
  stuck(): void;
  unavailable(): void;
}

/** A plan's route, with the chance of the best plan. */
type Idea = Route & { plan: Plan; best: number };

export class Hints {
  private shown: Hint | undefined;
  private stopAsking: Cancel | undefined;
  private stopGuiding: Cancel | undefined;

  constructor(
    private readonly coach: Coach,
    private readonly listener: HintListener,
  ) {}

  /** In the middle of a plan, this repeats its step. */
  ask(): void {
    if (this.shown) this.listener.show(this.shown);
    else this.withIdeas(([best]) => (best ? this.follow(best) : this.listener.stuck()));
  }

  /** Goes on to the next plan that starts differently, and from the last back to the best. */
  another(): void {
    this.withIdeas((ideas) => {
      const { shown } = this;
      if (!shown) return;
      const index = ideas.findIndex(({ steps }) => steps[0]?.moves === shown.step.moves);
      const next = ideas[(index + 1) % ideas.length];
      if (next && next !== ideas[index]) this.follow(next);
      else this.listener.show({ ...shown, alone: true });
    });
  }

  play(): void {
    if (this.shown) this.coach.game.play(this.shown.step.moves);
  }

  close(): void {
    this.stopAsking?.();
    this.stopGuiding?.();
    this.shown = undefined;
    this.listener.show();
  }

  private withIdeas(use: (ideas: Idea[]) => void): void {
    const { position, records } = this.coach.game;
    const { link } = position;
    this.stopAsking?.();
    this.stopAsking = this.coach.ask("hint", link, {
      answer: ({ plans, chance: best }) => {
        const ideas = plans.map((plan) => ({ ...routeOf(link, plan, records.settings), plan, best }));
        const starts = ideas.map(({ steps }) => steps[0]?.moves);
        use(ideas.filter((_, index) => starts[index] && starts.indexOf(starts[index]) === index));
      },
      unavailable: () => this.listener.unavailable(),
    });
  }

  private follow({ plan, best, ...route }: Idea): void {
    const { game, verdicts } = this.coach;
    const worse = plan.clearlyWorse ? { chance: plan.chance, best } : undefined;
    // Past a draw from an unknown stock, the route is made up.
    const loses = !game.view.stockUnknown && verdicts.isLost(route.end);
    const hopeless = best === 0 && game.view.stock === 0 && !game.view.game.pureChance;
    this.coach.countHint(route.stops);
    this.stopGuiding?.();
    this.stopGuiding = guide(game, route, {
      reached: (place) => {
        const lost = loses && verdicts.isLost(game.position.link);
        this.shown = { ...place, worse, hopeless, peeked: lost ? "lost" : loses ? "loses" : undefined };
        this.listener.show(this.shown);
      },
      ended: () => this.close(),
    });
  }
}
