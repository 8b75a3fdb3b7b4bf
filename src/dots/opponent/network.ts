import type { Chain } from './chains.js';
import { OUTSIDE } from '../grid.js';
import {
  highEnd,
  lengthOf,
  type Link,
  linkOf,
  lowEnd,
  makeLink,
  NO_END,
  otherEnd,
} from './link.js';
import { scramble } from '../../core/random.js';

/**
 * A position with no box on offer, reduced to what decides its value: the lengths of its chains,
 * and the joints where they meet. This is Berlekamp's strings-and-coins graph with each chain drawn
 * as one link. A whole turn is one cut, and many positions share a network. It never changes.
 */
export class Network {
  /** The links, shortest first. */
  readonly links: Link[];
  /** How many boxes are still open. */
  boxes = 0;
  /** The two halves of a 64-bit fingerprint of the links. */
  hash = 0;
  check = 0;

  private constructor(links: Link[]) {
    this.links = links;
  }

  /** The network of all the chains of a position. */
  static of(chains: readonly Chain[]): Network {
    const network = new Network([]);
    const joints = new Set(chains.flatMap(({ ends = [] }) => ends));
    joints.delete(OUTSIDE);
    network.boxes = joints.size;
    for (const chain of chains) {
      network.#add(linkOf(chain));
      network.boxes += chain.length;
    }
    return network;
  }

  /** What is left when a link is opened and every box that falls with it is taken. */
  cut(link: Link): Network {
    const rest = new Network(this.links.slice());
    rest.boxes = this.boxes - lengthOf(link);
    rest.hash = this.hash;
    rest.check = this.check;
    rest.#remove(link);
    rest.#loosen(lowEnd(link));
    if (highEnd(link) !== lowEnd(link)) rest.#loosen(highEnd(link));
    return rest;
  }

  /** Dissolves a joint that has just lost a link, unless three free sides still meet there. */
  #loosen(joint: number): void {
    if (joint <= OUTSIDE) return;
    let sides = 0;
    let one!: Link;
    let other!: Link;
    for (const link of this.links) {
      const ends = Number(lowEnd(link) === joint) + Number(highEnd(link) === joint);
      if (!ends) continue;
      sides += ends;
      if (sides > 2) return;
      other = one;
      one = link;
    }
    const end = otherEnd(one, joint);
    this.#remove(one);
    if (sides === 1) {
      // The cut link was a loop on a stalk. The joint and the stalk fall with it.
      this.boxes -= lengthOf(one) + 1;
      this.#loosen(end);
    } else if (end === joint) {
      this.#add(makeLink(lengthOf(one) + 1, NO_END, NO_END));
    } else {
      this.#remove(other);
      this.#add(makeLink(lengthOf(one) + 1 + lengthOf(other), end, otherEnd(other, joint)));
    }
  }

  // These two shift the links themselves, because `splice` makes the whole search much slower.
  #add(link: Link): void {
    const links = this.links;
    let at = links.length;
    for (; at > 0 && links[at - 1] > link; at--) links[at] = links[at - 1];
    links[at] = link;
    this.#fingerprint(link, 1);
  }

  #remove(link: Link): void {
    const links = this.links;
    for (let at = links.indexOf(link) + 1; at < links.length; at++) links[at - 1] = links[at];
    links.pop();
    this.#fingerprint(link, -1);
  }

  /** Sums, where exclusive or would let two equal links cancel. */
  #fingerprint(link: Link, sign: 1 | -1): void {
    this.hash = (this.hash + sign * scramble(link)) | 0;
    this.check = (this.check + sign * scramble(~link)) | 0;
  }
}
